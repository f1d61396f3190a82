package org.cellcolony.internal.order;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list that only grows. Immutable, so that a fork shares its past at no cost. */
final class Trail<T> {
    private final @Nullable T last;
    private final @Nullable Trail<T> before;

    Trail() {
        this(null, null);
    }

    private Trail(@Nullable T last, @Nullable Trail<T> before) {
        this.last = last;
        this.before = before;
    }

    Trail<T> and(T value) {
        return new Trail<>(value, this);
    }

    /** A new list, oldest first. */
    List<T> toList() {
        List<T> values = new ArrayList<>();
        for (Trail<T> trail = this; trail != null && trail.last != null; trail = trail.before) {
            values.add(trail.last);
        }
        Collections.reverse(values);
        return values;
    }
}

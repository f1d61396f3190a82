package org.cellcolony.internal.order;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A list that only grows. Immutable, so that a fork shares its past at no cost. */
final class AppendOnlyList<T> {
    private final @Nullable T last;
    private final @Nullable AppendOnlyList<T> before;

    AppendOnlyList() {
        this(null, null);
    }

    private AppendOnlyList(@Nullable T last, @Nullable AppendOnlyList<T> before) {
        this.last = last;
        this.before = before;
    }

    AppendOnlyList<T> and(T value) {
        return new AppendOnlyList<>(value, this);
    }

    /** A new list, oldest first. */
    List<T> toList() {
        return tail(value -> true);
    }

    /** As {@link #toList}, of the newest values up to the first that fails a test. */
    List<T> tail(Predicate<T> test) {
        List<T> values = new ArrayList<>();
        for (AppendOnlyList<T> list = this;
                list != null && list.last != null && test.test(list.last);
                list = list.before) {
            values.add(list.last);
        }
        Collections.reverse(values);
        return values;
    }
}

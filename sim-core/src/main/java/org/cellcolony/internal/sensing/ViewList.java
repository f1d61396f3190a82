package org.cellcolony.internal.sensing;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Supplier;
import org.cellcolony.internal.util.IntList;

/** A read-only list of views that are reused from call to call. */
final class ViewList<S, V extends View> extends AbstractList<S> implements RandomAccess {
    private final Class<S> type;
    private final Supplier<V> newView;
    private final List<V> views = new ArrayList<>();
    private int size;

    ViewList(Class<S> type, Supplier<V> newView) {
        this.type = type;
        this.newView = newView;
    }

    List<S> show(IntList slots, int viewer) {
        size = slots.size();
        while (views.size() < size) {
            views.add(newView.get());
        }
        for (int index = 0; index < size; index++) {
            views.get(index).slot = slots.get(index);
            views.get(index).viewer = viewer;
        }
        return this;
    }

    @Override
    public S get(int index) {
        return type.cast(views.get(Objects.checkIndex(index, size)));
    }

    @Override
    public int size() {
        return size;
    }
}

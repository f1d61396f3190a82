package org.cellcolony.internal.sensing;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/** A read-only list of views that are reused from call to call. */
final class ViewList<S> extends AbstractList<S> implements RandomAccess {
    private final Supplier<? extends View> newView;
    private final IntUnaryOperator slotAt;
    private final List<View> views = new ArrayList<>();
    private int size;
    private int viewer;

    /** Each view must be an {@code S}. */
    ViewList(Supplier<? extends View> newView, IntUnaryOperator slotAt) {
        this.newView = newView;
        this.slotAt = slotAt;
    }

    List<S> show(int newSize, int newViewer) {
        size = newSize;
        viewer = newViewer;
        return this;
    }

    @Override
    @SuppressWarnings("unchecked") // As the constructor asks.
    public S get(int index) {
        Objects.checkIndex(index, size);
        while (views.size() <= index) {
            views.add(newView.get());
        }
        views.get(index).show(slotAt.applyAsInt(index), viewer);
        return (S) views.get(index);
    }

    @Override
    public int size() {
        return size;
    }
}

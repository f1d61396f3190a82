package org.cellcolony.internal.state;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import org.cellcolony.internal.space.DiscTree;

/** Puts the rows of a column in the order of a tree's entries, through one spare array of each type. */
final class Reordering implements ColumnEdit {
    private final DiscTree order;
    private final Map<Class<?>, Object> spares = new HashMap<>();

    Reordering(DiscTree order) {
        this.order = order;
    }

    /** Has a spare ready for each column, so that only a tick in which the columns grow allocates. */
    ColumnEdit reserve(int capacity) {
        spares.clear();
        return new ColumnEdit() {
            @Override
            public <A> A apply(A column) {
                spares.computeIfAbsent(column.getClass(), type -> ColumnEdit.newLike(column, capacity));
                return column;
            }
        };
    }

    @Override
    @SuppressWarnings("unchecked") // Spares are filed under their class.
    public <A> A apply(A column) {
        A spare = (A) requireNonNull(spares.put(column.getClass(), column));
        gather(column, spare, order.size());
        return spare;
    }

    private void gather(Object column, Object spare, int count) {
        if (column instanceof long[] from && spare instanceof long[] to) {
            for (int row = 0; row < count; row++) {
                to[row] = from[order.item(row)];
            }
        } else if (column instanceof double[] from && spare instanceof double[] to) {
            for (int row = 0; row < count; row++) {
                to[row] = from[order.item(row)];
            }
        } else if (column instanceof int[] from && spare instanceof int[] to) {
            for (int row = 0; row < count; row++) {
                to[row] = from[order.item(row)];
            }
        } else {
            for (int row = 0; row < count; row++) {
                System.arraycopy(column, order.item(row), spare, row, 1);
            }
        }
    }
}

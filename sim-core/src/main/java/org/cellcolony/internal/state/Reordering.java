package org.cellcolony.internal.state;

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

    /** To be called when the columns change their capacity. */
    void dropSpares() {
        spares.clear();
    }

    @Override
    @SuppressWarnings("unchecked") // Spares are filed under their class.
    public <A> A apply(A column) {
        A spare = (A) spares.put(column.getClass(), column);
        if (spare == null) {
            spare = ColumnEdit.newLike(column, java.lang.reflect.Array.getLength(column));
        }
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
        } else if (column instanceof byte[] from && spare instanceof byte[] to) {
            for (int row = 0; row < count; row++) {
                to[row] = from[order.item(row)];
            }
        } else if (column instanceof Object[] from && spare instanceof Object[] to) {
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

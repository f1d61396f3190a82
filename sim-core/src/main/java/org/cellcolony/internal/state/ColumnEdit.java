package org.cellcolony.internal.state;

/** One operation for every column of a table, so that the table lists its columns only once. */
public interface ColumnEdit {
    /** Returns the array that the column is from now on. */
    <A> A apply(A column);

    /** For a column that stays empty until its first use. */
    default <A> A applyUnlessEmpty(A column) {
        return java.lang.reflect.Array.getLength(column) == 0 ? column : apply(column);
    }

    /** Gives each column a new array of this capacity, which starts with the first {@code count} rows. */
    static ColumnEdit copy(int count, int capacity) {
        return new ColumnEdit() {
            @Override
            public <A> A apply(A column) {
                A copy = newLike(column, capacity);
                System.arraycopy(column, 0, copy, 0, count);
                return copy;
            }
        };
    }

    @SuppressWarnings("unchecked") // An array with the same component type has the same class.
    static <A> A newLike(A column, int capacity) {
        return (A) java.lang.reflect.Array.newInstance(column.getClass().getComponentType(), capacity);
    }

    /** Copies one row over another. Reusable, so that a death allocates nothing. */
    final class Move implements ColumnEdit {
        int from;
        int to;

        @Override
        public <A> A apply(A column) {
            System.arraycopy(column, from, column, to, 1);
            return column;
        }
    }
}

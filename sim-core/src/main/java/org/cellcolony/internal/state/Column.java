package org.cellcolony.internal.state;

import org.cellcolony.internal.document.Range;

/** One number for each cell, in a {@link ColumnGroup}. The rules use the array itself, which changes as cells are added. */
public abstract class Column {
    private Column() {}

    abstract void edit(Column source, ColumnEdit edit);

    abstract void reset(int capacity);

    /** The value as the hash and a snapshot take it. */
    abstract long bits(int slot);

    abstract void setBits(int slot, long bits);

    /** Refuses bits from a file that the column may not hold. */
    long checked(long bits) {
        return bits;
    }

    public static final class OfLong extends Column {
        public long[] values = {};

        @Override
        void edit(Column source, ColumnEdit edit) {
            values = edit.apply(((OfLong) source).values);
        }

        @Override
        void reset(int capacity) {
            values = new long[capacity];
        }

        @Override
        long bits(int slot) {
            return values[slot];
        }

        @Override
        void setBits(int slot, long bits) {
            values[slot] = bits;
        }
    }

    public static final class OfDouble extends Column {
        public double[] values = {};
        private final Range allowed;

        OfDouble(Range allowed) {
            this.allowed = allowed;
        }

        @Override
        void edit(Column source, ColumnEdit edit) {
            values = edit.apply(((OfDouble) source).values);
        }

        @Override
        void reset(int capacity) {
            values = new double[capacity];
        }

        /** Both zeros count as one. */
        @Override
        long bits(int slot) {
            return Double.doubleToLongBits(values[slot] + 0.0);
        }

        @Override
        void setBits(int slot, long bits) {
            values[slot] = Double.longBitsToDouble(bits);
        }

        @Override
        long checked(long bits) {
            allowed.check("a number", Double.longBitsToDouble(bits));
            return bits;
        }
    }
}

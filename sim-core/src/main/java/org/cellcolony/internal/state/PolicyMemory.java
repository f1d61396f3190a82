package org.cellcolony.internal.state;

import java.io.IOException;
import org.cellcolony.internal.encoding.Digest;
import org.cellcolony.internal.encoding.ValueReader;
import org.cellcolony.internal.encoding.ValueWriter;
import org.cellcolony.policy.Policy;

/** The floats that policies keep in cells. The column of each index stays empty until its first use. */
public final class PolicyMemory implements CellPart {
    private final int code;
    private final Cells cells;
    private final float[][] columns = new float[Policy.MEMORY_SIZE][0];

    PolicyMemory(int code, Cells cells) {
        this.code = code;
        this.cells = cells;
    }

    public float get(int slot, int index) {
        return column(index).length == 0 ? 0 : columns[index][slot];
    }

    public void set(int slot, int index, float value) {
        if (column(index).length == 0) {
            addColumn(index);
        }
        // All NaNs become one, as they do in a snapshot.
        columns[index][slot] = Float.isNaN(value) ? Float.NaN : value;
    }

    /** Policies on several threads may ask at once. */
    private synchronized void addColumn(int index) {
        if (columns[index].length == 0) {
            columns[index] = new float[cells.capacity()];
        }
    }

    private float[] column(int index) {
        if (index < 0 || index >= columns.length) {
            throw new IllegalArgumentException(
                    "a cell's memory has the indexes 0 to " + (columns.length - 1) + ", not " + index);
        }
        return columns[index];
    }

    @Override
    public int code() {
        return code;
    }

    @Override
    public void editColumns(CellPart source, ColumnEdit edit) {
        for (int index = 0; index < columns.length; index++) {
            columns[index] = edit.applyUnlessEmpty(((PolicyMemory) source).columns[index]);
        }
    }

    @Override
    public void clear(int slot) {
        for (float[] column : columns) {
            if (column.length > 0) {
                column[slot] = 0;
            }
        }
    }

    @Override
    public void inherit(int parent, int daughter) {
        for (float[] column : columns) {
            if (column.length > 0) {
                column[daughter] = column[parent];
            }
        }
    }

    @Override
    public void hash(int slot, Digest digest) {
        for (int index = 0; index < columns.length; index++) {
            int bits = Float.floatToIntBits(get(slot, index));
            if (bits != 0) {
                digest.add(index).add(bits);
            }
        }
    }

    @Override
    public void write(int slot, ValueWriter out) throws IOException {
        for (int index = 0; index < columns.length; index++) {
            if (Float.floatToIntBits(get(slot, index)) != 0) {
                out.writeByte(code);
                out.writeByte(index);
                out.writeFloat(get(slot, index));
            }
        }
    }

    @Override
    public void read(int slot, ValueReader in) throws IOException {
        set(slot, in.readUnsignedByte(), in.readFloat());
    }

    @Override
    public String name() {
        return "memory";
    }
}

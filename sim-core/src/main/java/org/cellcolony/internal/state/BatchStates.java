package org.cellcolony.internal.state;

import java.io.IOException;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.encoding.Digest;
import org.cellcolony.internal.encoding.ValueReader;
import org.cellcolony.internal.encoding.ValueWriter;
import org.cellcolony.policy.BatchPolicy;
import org.jspecify.annotations.Nullable;

/** What a recurrent {@link org.cellcolony.policy.BatchPolicy} keeps for each cell. The column stays empty until its first use. */
public final class BatchStates implements CellPart {
    private final int code;
    private final Cells cells;

    /** Null stands for zeros.  */
    private float[] @Nullable [] rows = {};

    BatchStates(int code, Cells cells) {
        this.code = code;
        this.cells = cells;
    }

    private float @Nullable [] rowOf(int slot) {
        return rows.length == 0 ? null : rows[slot];
    }

    /** Takes an array of zeros. A state of another size is that of an earlier policy, and is left out. */
    public void copyTo(int slot, float[] states, int offset, int size) {
        float[] row = rowOf(slot);
        if (row != null && row.length == size) {
            System.arraycopy(row, 0, states, offset, size);
        }
    }

    /** Only on the thread that steps the world. */
    public void set(int slot, float[] states, int offset, int size) {
        if (rows.length == 0) {
            rows = new float[cells.capacity()][];
        }
        float[] kept = rows[slot];
        float[] row = kept != null && kept.length == size ? kept : new float[size];
        for (int index = 0; index < size; index++) {
            // All NaNs become one, as they do in a snapshot.
            row[index] = Float.isNaN(states[offset + index]) ? Float.NaN : states[offset + index];
        }
        rows[slot] = row;
    }

    @Override
    public int code() {
        return code;
    }

    @Override
    public String name() {
        return "recurrent state";
    }

    @Override
    public void editColumns(CellPart source, ColumnEdit edit) {
        rows = edit.applyUnlessEmpty(((BatchStates) source).rows);
    }

    @Override
    public void unshare(int count) {
        for (int slot = 0; slot < Math.min(count, rows.length); slot++) {
            float[] row = rows[slot];
            rows[slot] = row == null ? null : row.clone();
        }
    }

    @Override
    public void clear(int slot) {
        if (rows.length > 0) {
            rows[slot] = null;
        }
    }

    @Override
    public void hash(int slot, Digest digest) {
        float[] row = rowOf(slot);
        if (row != null) {
            digest.add(row.length);
            for (float value : row) {
                digest.add(Float.floatToIntBits(value));
            }
        }
    }

    @Override
    public void write(int slot, ValueWriter out) throws IOException {
        float[] row = rowOf(slot);
        if (row != null) {
            out.writeByte(code);
            out.writeInt(row.length);
            for (float value : row) {
                out.writeFloat(value);
            }
        }
    }

    @Override
    public void read(int slot, ValueReader in) throws IOException {
        float[] row = new float[Range.whole(1, BatchPolicy.MOST_STATE).checkInt(name(), in.readInt())];
        for (int index = 0; index < row.length; index++) {
            row[index] = in.readFloat();
        }
        set(slot, row, 0, row.length);
    }
}

package org.cellcolony.internal.state;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.encoding.Digest;
import org.cellcolony.internal.encoding.ValueReader;
import org.cellcolony.internal.encoding.ValueWriter;

/** A part of a cell that is plain numbers. A subclass only declares its columns. A cell whose numbers are all 0 has none. */
public abstract class ColumnGroup implements CellPart {
    /** From this code on, the code is hashed too, so that equal numbers in two groups give different hashes. */
    private static final int FIRST_HASHED_CODE = 6;

    private final int code;
    private boolean isUsed;
    private final List<Column> columns = new ArrayList<>();

    /** In a world that does not use the group, its columns stay empty. */
    ColumnGroup(int code, boolean isUsed) {
        this.code = code;
        this.isUsed = isUsed;
    }

    /** Declares a column. The order of the columns is part of the snapshot's format. */
    final Column.OfDouble doubles(Range allowed) {
        return declare(new Column.OfDouble(allowed));
    }

    /** As {@link #doubles}. */
    final Column.OfLong longs() {
        return declare(new Column.OfLong());
    }

    private <C extends Column> C declare(C column) {
        columns.add(column);
        return column;
    }

    /** Wipes all the columns, and gives them this length, or none if the world no longer uses them. */
    final void reset(boolean isNowUsed, int capacity) {
        isUsed = isNowUsed;
        columns.forEach(column -> column.reset(isUsed ? capacity : 0));
    }

    /** Comes before a snapshot's values are read. A group whose columns are made at their first use makes them here. */
    void beginUse() {}

    /** Whether this world has the columns. */
    public final boolean exist() {
        return isUsed;
    }

    @Override
    public final int code() {
        return code;
    }

    // By index, since an iterator would allocate at each birth and death.

    @Override
    public final void editColumns(CellPart source, ColumnEdit edit) {
        isUsed = ((ColumnGroup) source).isUsed;
        for (int index = 0; isUsed && index < columns.size(); index++) {
            columns.get(index).edit(((ColumnGroup) source).columns.get(index), edit);
        }
    }

    @Override
    public final void clear(int slot) {
        for (int index = 0; isUsed && index < columns.size(); index++) {
            columns.get(index).setBits(slot, 0);
        }
    }

    @Override
    public final void hash(int slot, Digest digest) {
        if (has(slot)) {
            if (code >= FIRST_HASHED_CODE) {
                digest.add(code);
            }
            columns.forEach(column -> digest.add(column.bits(slot)));
        }
    }

    @Override
    public final void write(int slot, ValueWriter out) throws IOException {
        if (has(slot)) {
            out.writeByte(code);
            for (Column column : columns) {
                out.writeLong(column.bits(slot));
            }
        }
    }

    @Override
    public final void read(int slot, ValueReader in) throws IOException {
        beginUse();
        ValueReader.check(isUsed, "a cell has a part that its world does not use");
        for (Column column : columns) {
            column.setBits(slot, column.checked(in.readLong()));
        }
    }

    private boolean has(int slot) {
        return isUsed && columns.stream().anyMatch(column -> column.bits(slot) != 0);
    }
}

package org.cellcolony.internal.state;

/** One whole number for each cell. The column stays empty until the first is other than 0. */
public final class LateColumn extends ColumnGroup {
    private final String name;
    private final Cells cells;
    private final Column.OfLong column = longs();

    LateColumn(int code, String name, Cells cells) {
        super(code, false);
        this.name = name;
        this.cells = cells;
    }

    public long get(int slot) {
        return exist() ? column.values[slot] : 0;
    }

    /** Only on the thread that steps the world. */
    public void set(int slot, long value) {
        if (value != get(slot)) {
            beginUse();
            column.values[slot] = value;
        }
    }

    @Override
    void beginUse() {
        if (!exist()) {
            reset(true, cells.capacity());
        }
    }

    @Override
    public String name() {
        return name;
    }
}

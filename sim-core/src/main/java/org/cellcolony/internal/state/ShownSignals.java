package org.cellcolony.internal.state;

import org.cellcolony.internal.document.Range;

/** The number that each cell shows. The column stays empty until the first shows one. */
public final class ShownSignals extends ColumnGroup {
    private final Cells cells;
    private final Column.OfDouble shown = doubles(Range.FINITE);

    ShownSignals(int code, Cells cells) {
        super(code, false);
        this.cells = cells;
    }

    public double get(int slot) {
        return exist() ? shown.values[slot] : 0;
    }

    public void set(int slot, double signal) {
        if (signal != get(slot)) {
            beginUse();
            shown.values[slot] = signal;
        }
    }

    @Override
    void beginUse() {
        if (!exist()) {
            reset(true, cells.capacity());
        }
    }

    @Override
    public void inherit(int parent, int daughter) {
        set(daughter, get(parent));
    }

    @Override
    public String name() {
        return "signal";
    }
}

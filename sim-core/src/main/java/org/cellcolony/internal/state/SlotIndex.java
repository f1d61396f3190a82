package org.cellcolony.internal.state;

import java.util.Arrays;
import org.cellcolony.internal.util.Mix;

/** Finds a cell's slot from its id: an open-addressed table of slots, whose keys stay in the id column. */
final class SlotIndex {
    private static final int EMPTY = Cells.NONE;

    private final Cells cells;
    private int[] table = {EMPTY};

    SlotIndex(Cells cells) {
        this.cells = cells;
    }

    int find(long id) {
        return table[placeOf(id)];
    }

    /** Records where the cell in this slot is now. If it has moved, its old row must still hold its id. */
    void put(int slot) {
        table[placeOf(cells.id[slot])] = slot;
    }

    void remove(long id) {
        int mask = table.length - 1;
        int hole = placeOf(id);
        // Later entries of the run move up, unless that would put them before their home.
        for (int place = (hole + 1) & mask; table[place] != EMPTY; place = (place + 1) & mask) {
            int home = homeOf(cells.id[table[place]]);
            if (((place - home) & mask) >= ((place - hole) & mask)) {
                table[hole] = table[place];
                hole = place;
            }
        }
        table[hole] = EMPTY;
    }

    /** Indexes every cell anew, with room for the capacity of the columns. */
    void rebuild() {
        int size = Integer.highestOneBit(3 * cells.capacity() + 1);
        if (size != table.length) {
            table = new int[size];
        }
        Arrays.fill(table, EMPTY);
        for (int slot = 0; slot < cells.count; slot++) {
            put(slot);
        }
    }

    private int placeOf(long id) {
        int place = homeOf(id);
        while (table[place] != EMPTY && cells.id[table[place]] != id) {
            place = (place + 1) & (table.length - 1);
        }
        return place;
    }

    private int homeOf(long id) {
        return (int) Mix.of(0, id) & (table.length - 1);
    }
}

package org.cellcolony.internal.walking;

import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.space.Discs;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;

/** The cells that have the order to hold, in an index of their own, so that no crowd hides them from a search. */
final class Holders implements Discs {
    final DiscTree tree;

    private final Cells cells;
    private final IntList slots = new IntList();

    Holders(WorldState state) {
        cells = state.cells;
        tree = new DiscTree(this, state.arena.width(), state.arena.height());
    }

    void find() {
        slots.clear();
        for (int cell = 0; cells.standingOrders.mayHaveAny() && cell < cells.count; cell++) {
            if (cells.standingOrders.isHolding(cell)) {
                slots.add(cell);
            }
        }
    }

    void index() {
        if (count() > 0) {
            tree.rebuild();
        }
    }

    int slot(int item) {
        return slots.get(item);
    }

    @Override
    public int count() {
        return slots.size();
    }

    @Override
    public double x(int item) {
        return cells.x(slot(item));
    }

    @Override
    public double y(int item) {
        return cells.y(slot(item));
    }

    @Override
    public double radius(int item) {
        return cells.radius(slot(item));
    }

    @Override
    public long groups(int item) {
        return cells.groups(slot(item));
    }

    @Override
    public long rank(int item) {
        return cells.rank(slot(item));
    }
}

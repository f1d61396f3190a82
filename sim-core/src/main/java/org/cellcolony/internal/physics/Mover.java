package org.cellcolony.internal.physics;

import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Vector;
import org.cellcolony.rules.Activity;

/** Carries out the walks for {@link FastCollisions}. One per thread. */
final class Mover {
    private final Cells cells;
    private final Collisions.Walks walks;
    private final Barriers barriers;
    private final Vector destination = new Vector();
    private final IntList walkers = new IntList();

    Mover(WorldState state, Collisions.Walks walks) {
        this.walks = walks;
        barriers = new Barriers(state);
        cells = state.cells;
    }

    void walk(int firstCell, int endCell) {
        walkers.clear(endCell - firstCell);
        for (int cell = firstCell; cell < endCell; cell++) {
            walkers.addIfNegative(cell, ~cells.signIfDoing(cell, Activity.IDLE) | barriers.signIfSettling(cell));
        }
        for (int index = 0; index < walkers.size(); index++) {
            int cell = walkers.get(index);

            walks.destination(cell, destination);
            barriers.moveCell(cells, cell, destination.x, destination.y);
        }
    }
}

package org.cellcolony.internal.walking;

import org.cellcolony.internal.physics.Collisions;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.Vector;
import org.cellcolony.rules.Activity;

/** With no terrain and no cell that holds, a walk is one stride toward the goal, and never past it. */
final class StraightWalks implements Collisions.Walks {
    private final WorldState state;
    private final Cells cells;

    StraightWalks(WorldState state) {
        this.state = state;
        this.cells = state.cells;
    }

    @Override
    public void destination(int cell, Vector destination) {
        double x = cells.x[cell];
        double y = cells.y[cell];
        if (cells.activity(cell) == Activity.IDLE) {
            destination.set(x, y);
            return;
        }
        double goalX = cells.goalX[cell];
        double goalY = cells.goalY[cell];
        double distanceSquared = Vector.lengthSquared(goalX - x, goalY - y);
        double stride = cells.traits[cell].stride * (1 - state.slowOf(cell));
        if (distanceSquared <= cells.arrival[cell] * cells.arrival[cell]) {
            destination.set(x, y);
        } else if (distanceSquared <= stride * stride) {
            destination.set(goalX, goalY);
        } else {
            double share = stride / Math.sqrt(distanceSquared);
            destination.set(x + (goalX - x) * share, y + (goalY - y) * share);
        }
    }
}

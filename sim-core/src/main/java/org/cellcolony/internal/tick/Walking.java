package org.cellcolony.internal.tick;

import org.cellcolony.internal.physics.Collisions;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.util.Vector;
import org.cellcolony.rules.Activity;

/** Cells walk toward their goal, and never past it. */
final class Walking implements Collisions.Walks {
    private final Cells cells;

    Walking(Cells cells) {
        this.cells = cells;
    }

    @Override
    public void destination(int cell, Vector destination) {
        double x = cells.x[cell];
        double y = cells.y[cell];
        double dx = cells.goalX[cell] - x;
        double dy = cells.goalY[cell] - y;
        double distanceSquared = Vector.lengthSquared(dx, dy);
        double stride = cells.traits[cell].stride;
        if (cells.activity[cell] == Activity.IDLE || distanceSquared <= cells.arrival[cell] * cells.arrival[cell]) {
            destination.set(x, y);
        } else if (distanceSquared <= stride * stride) {
            destination.set(cells.goalX[cell], cells.goalY[cell]);
        } else {
            double share = stride / Math.sqrt(distanceSquared);
            destination.set(x + dx * share, y + dy * share);
        }
    }
}

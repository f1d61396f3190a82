package org.cellcolony.internal.tick;

import org.cellcolony.internal.physics.Collisions;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.Vector;
import org.cellcolony.rules.Activity;

/** Cells walk toward their goal, and never past it. */
final class Walking implements Collisions.Walks {
    private final WorldState state;
    private final Cells cells;
    private final boolean followsRoutes;

    Walking(WorldState state) {
        this.state = state;
        this.cells = state.cells;
        followsRoutes = !state.terrain.isPlain();
    }

    @Override
    public void destination(int cell, Vector destination) {
        if (cells.activity(cell) == Activity.IDLE) {
            destination.set(cells.x[cell], cells.y[cell]);
        } else if (followsRoutes) {
            stepToward(cell, cells.routes.x.values[cell], cells.routes.y.values[cell], 0, destination);
        } else {
            stepToward(cell, cells.goalX[cell], cells.goalY[cell], cells.arrival[cell], destination);
        }
    }

    private void stepToward(int cell, double goalX, double goalY, double arrival, Vector destination) {
        double x = cells.x[cell];
        double y = cells.y[cell];
        double distanceSquared = Vector.lengthSquared(goalX - x, goalY - y);
        double stride = cells.traits[cell].stride * state.groundUnder(cell).speed() * (1 - state.slowOf(cell));
        if (distanceSquared <= arrival * arrival) {
            destination.set(x, y);
        } else if (distanceSquared <= stride * stride) {
            destination.set(goalX, goalY);
        } else {
            double share = stride / Math.sqrt(distanceSquared);
            destination.set(x + (goalX - x) * share, y + (goalY - y) * share);
        }
    }
}

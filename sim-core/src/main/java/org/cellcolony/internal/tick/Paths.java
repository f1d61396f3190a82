package org.cellcolony.internal.tick;

import java.util.List;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.TickWorkers;

/** Gives every walking cell its next waypoint, in a world where the straight way is not always the best. */
final class Paths {
    private final WorldState state;
    private final TickWorkers workers;
    private final TickWorkers.Job steer;

    Paths(WorldState state, TickWorkers workers, List<WaypointPlanner> planners) {
        this.state = state;
        this.workers = workers;
        steer = (worker, first, end) -> planners.get(worker).findWays(first, end);
    }

    void findWays() {
        if (!state.terrain.isPlain()) {
            workers.share(state.cells.count, Cells.SLOTS_PER_SHARE, steer);
        }
    }
}

package org.cellcolony.internal.tick;

import java.util.List;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.Team;

/** Gives every walking cell its next waypoint, in a world where the straight way is not always the best. */
final class Paths {
    private final WorldState state;
    private final Team team;
    private final Team.Job steer;

    Paths(WorldState state, Team team, List<Steering> steerings) {
        this.state = state;
        this.team = team;
        steer = (worker, first, end) -> steerings.get(worker).findWays(first, end);
    }

    void findWays() {
        if (!state.land.isPlain()) {
            team.share(state.cells.count, Cells.SLOTS_PER_SHARE, steer);
        }
    }
}

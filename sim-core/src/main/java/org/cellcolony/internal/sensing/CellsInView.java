package org.cellcolony.internal.sensing;

import java.util.List;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.policy.SeenCell;

/** The enemies or the allies that a cell lists. A second, narrower look takes no search. One per thread. */
final class CellsInView {
    private final WorldState state;
    private final Cells cells;
    private final Sight sight;
    private final boolean isOfEnemies;
    private final Surroundings found;
    private final ViewList<SeenCell> list;

    /** What has been found for the cell that is deciding; negative for nothing. */
    private double range;

    CellsInView(WorldState state, Sight sight, boolean isOfEnemies) {
        this.state = state;
        this.isOfEnemies = isOfEnemies;
        this.sight = sight;
        cells = state.cells;
        found = new Surroundings(cells);
        list = new ViewList<>(() -> new View.OfCell(state), found::slot);
    }

    void forget() {
        range = -1;
    }

    List<SeenCell> within(int cell, double distance) {
        double wanted = Math.min(distance, cells.traits[cell].enemySight);
        if (wanted > range) {
            IntList slots = isOfEnemies
                    ? sight.enemiesInView(cell, wanted)
                    : sight.cellsInView(cell, wanted, state.alliesOf(cell));
            found.set(slots, cells.x[cell], cells.y[cell]);
        } else {
            found.narrowTo(wanted);
        }
        range = wanted;
        return list.show(found.size(), cell);
    }
}

package org.cellcolony.internal.tick;

import java.util.function.IntPredicate;
import org.cellcolony.internal.space.NearestSearch;
import org.cellcolony.internal.state.Bases;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;

/** A cell with no seat takes one at the nearest base that it is inside and that still has one. */
final class Seats {
    private final Cells cells;
    private final Bases bases;
    private final NearestSearch search;
    private final IntList claimants = new IntList();
    private final Need byNeed;
    /** The tree does not learn of seats taken in this phase, so each find is checked. */
    private final IntPredicate isStillFree;

    Seats(WorldState state) {
        cells = state.cells;
        bases = state.bases;
        search = new NearestSearch(bases.tree());
        byNeed = new Need(cells);
        isStillFree = base -> bases.freeSeats(base) > 0;
    }

    void assign() {
        bases.tree();
        claimants.clear();
        for (int cell = 0; cell < cells.count; cell++) {
            if (cells.seat[cell] == Cells.NONE && freeBaseAround(cell) != NearestSearch.NONE) {
                claimants.add(cell);
            }
        }
        claimants.sort(byNeed);
        for (int index = 0; index < claimants.size(); index++) {
            int cell = claimants.get(index);
            int base = freeBaseAround(cell);
            if (base != NearestSearch.NONE) {
                cells.seat[cell] = base;
                bases.seatsTaken[base]++;
                bases.markChanged();
            }
        }
    }

    private int freeBaseAround(int cell) {
        return search.findCovering(cells.x[cell], cells.y[cell], Bases.FREE, isStillFree);
    }
}

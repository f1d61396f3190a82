package org.cellcolony.internal.tick;

import java.util.List;
import java.util.function.IntPredicate;
import org.cellcolony.event.Event;
import org.cellcolony.internal.sensing.Sight;
import org.cellcolony.internal.space.CoverSearch;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.space.NearestSearch;
import org.cellcolony.internal.space.TreeNode;
import org.cellcolony.internal.state.Bases;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.EventBuffer;
import org.cellcolony.internal.state.FeedingOrder;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.Finds;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.TickWorkers;

/** A cell with no seat takes one at the nearest base that it is inside and that still has one. */
final class Seats {
    private static final int NO_BASE = -1;
    private static final int SEVERAL = -2;

    private final Cells cells;
    private final Bases bases;
    private final EventBuffer events;
    private final NearestSearch search;
    private final TickWorkers workers;
    private final List<Claims> claims;
    private final Finds found;
    private final TickWorkers.Job findClaimants;
    private final IntList claimants = new IntList();
    private final FeedingOrder feedingOrder;
    /** The tree does not learn of seats taken in this phase, so each find is checked. */
    private final IntPredicate isStillFree;

    private int claimant;

    /** For each claimant, the one free base that it is inside, which saves a search; or {@link #SEVERAL}. */
    private int[] onlyBase = {};

    Seats(WorldState state, TickWorkers workers, Sight sight) {
        this.workers = workers;
        found = new Finds(workers);

        cells = state.cells;
        bases = state.bases;
        events = state.events;
        search = new NearestSearch(bases.tree());
        claims = workers.forEachWorker(Claims::new);
        findClaimants = (worker, first, end) -> claims.get(worker).find(first, end);
        feedingOrder = new FeedingOrder(state);
        isStillFree = base -> bases.freeSeats(base) > 0
                && state.web.eats(claimant, base)
                && sight.hasLineTo(claimant, bases.x[base], bases.y[base]);
    }

    void assign() {
        if (onlyBase.length < cells.count) {
            onlyBase = new int[cells.capacity()];
        }
        bases.tree();
        workers.share(cells.tree().patchCount(), 1, findClaimants);
        found.drainInto(claimants, feedingOrder);
        for (int index = 0; index < claimants.size(); index++) {
            int cell = claimants.get(index);
            int base = freeBaseAround(cell, onlyBase[cell]);
            if (base != NearestSearch.NONE) {
                cells.seat[cell] = base;
                bases.seatsTaken[base]++;
                bases.markChanged();
                events.ofCell(Event.Kind.SEATED, cell, bases.id[base], 0);
            }
        }
    }

    private int freeBaseAround(int cell, int only) {
        claimant = cell;
        if (only != SEVERAL) {
            return isStillFree.test(only) ? only : NearestSearch.NONE;
        }
        return search.findCovering(cells.x[cell], cells.y[cell], Bases.FREE, isStillFree);
    }

    /** Finds the cells with no seat that are inside a free base. One per thread. */
    private final class Claims implements CoverSearch.Handler {
        private final int worker;
        private final DiscTree tree = cells.tree();
        private final CoverSearch covers = new CoverSearch(bases.tree(), tree);
        private final IntList seatless = new IntList();

        Claims(int worker) {
            this.worker = worker;
        }

        void find(int firstPatch, int endPatch) {
            for (int index = firstPatch; index < endPatch; index++) {
                TreeNode patch = tree.patch(index);
                seatless.clear(patch.end - patch.first);
                for (int entry = patch.first; entry < patch.end; entry++) {
                    onlyBase[tree.item(entry)] = NO_BASE;
                    seatless.addIfNegative(entry, cells.seat[tree.item(entry)]);
                }
                covers.find(patch, seatless, Bases.FREE, this);
            }
        }

        @Override
        public void covers(int base, int entry) {
            int cell = tree.item(entry);
            if (onlyBase[cell] == NO_BASE) {
                found.add(worker, cell);
            }
            onlyBase[cell] = onlyBase[cell] == NO_BASE ? base : SEVERAL;
        }
    }
}

package org.cellcolony.internal.tick;

import java.util.List;
import java.util.function.IntPredicate;
import org.cellcolony.event.Event;
import org.cellcolony.internal.sensing.Sight;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.space.NearestSearch;
import org.cellcolony.internal.space.RangeSearch;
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
    private static final int SEVERAL = -1;

    private final Cells cells;
    private final Bases bases;
    private final EventBuffer events;
    private final NearestSearch search;
    private final TickWorkers workers;
    private final List<RangeSearch> nearby;
    private final Finds found;
    private final TickWorkers.Job findClaimants = this::findClaimants;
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
        nearby = workers.forEachWorker(worker -> new RangeSearch(bases.tree()));
        feedingOrder = new FeedingOrder(cells);
        isStillFree = base -> bases.freeSeats(base) > 0 && sight.hasLineTo(claimant, bases.x[base], bases.y[base]);
    }

    void assign() {
        if (onlyBase.length < cells.count) {
            onlyBase = new int[cells.capacity()];
        }
        bases.tree();
        workers.share(cells.tree().leafCount(), DiscTree.LEAVES_PER_SHARE, findClaimants);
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

    private void findClaimants(int worker, int first, int end) {
        DiscTree cellTree = cells.tree();
        for (int leaf = first; leaf < end; leaf++) {
            findClaimants(worker, cellTree, cellTree.leaf(leaf));
        }
    }

    /** One search serves a whole leaf of cells. */
    private void findClaimants(int worker, DiscTree cellTree, TreeNode leaf) {
        IntList nearBases = nearby.get(worker).discsTouching(leaf, Bases.FREE);
        for (int entry = leaf.first; entry < leaf.end && !nearBases.isEmpty(); entry++) {
            int cell = cellTree.item(entry);
            if (cells.seat[cell] == Cells.NONE && findBases(cell, nearBases)) {
                found.add(worker, cell);
            }
        }
    }

    /** Returns whether the cell is inside any of the bases. */
    private boolean findBases(int cell, IntList someBases) {
        boolean isInside = false;
        for (int index = 0; index < someBases.size(); index++) {
            if (bases.covers(someBases.get(index), cells.x[cell], cells.y[cell])) {
                onlyBase[cell] = isInside ? SEVERAL : someBases.get(index);
                isInside = true;
            }
        }
        return isInside;
    }

    private int freeBaseAround(int cell, int only) {
        claimant = cell;
        if (only != SEVERAL) {
            return isStillFree.test(only) ? only : NearestSearch.NONE;
        }
        return search.findCovering(cells.x[cell], cells.y[cell], Bases.FREE, isStillFree);
    }
}

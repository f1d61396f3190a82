package org.cellcolony.internal.tick;

import java.util.function.IntPredicate;
import org.cellcolony.event.Event;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.space.NearestSearch;
import org.cellcolony.internal.space.RangeSearch;
import org.cellcolony.internal.space.TreeNode;
import org.cellcolony.internal.state.Bases;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Chronicle;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;

/** A cell with no seat takes one at the nearest base that it is inside and that still has one. */
final class Seats {
    private final Cells cells;
    private final Bases bases;
    private final Chronicle events;
    private final NearestSearch search;
    private final RangeSearch nearby;
    private final IntList claimants = new IntList();
    private final Need byNeed;
    /** The tree does not learn of seats taken in this phase, so each find is checked. */
    private final IntPredicate isStillFree;

    private int claimant;

    Seats(WorldState state, Sight sight) {

        cells = state.cells;
        bases = state.bases;
        events = state.events;
        search = new NearestSearch(bases.tree());
        nearby = new RangeSearch(bases.tree());
        byNeed = new Need(cells);
        isStillFree = base -> bases.freeSeats(base) > 0 && sight.hasLineTo(claimant, bases.x[base], bases.y[base]);
    }

    void assign() {
        bases.tree();
        claimants.clear();
        DiscTree cellTree = cells.tree();
        for (int leaf = 0; leaf < cellTree.leafCount(); leaf++) {
            findClaimants(cellTree, cellTree.leaf(leaf));
        }
        claimants.sort(byNeed);
        for (int index = 0; index < claimants.size(); index++) {
            int cell = claimants.get(index);
            int base = freeBaseAround(cell);
            if (base != NearestSearch.NONE) {
                cells.seat[cell] = base;
                bases.seatsTaken[base]++;
                bases.markChanged();
                events.ofCell(Event.Kind.SEATED, cell, bases.id[base], 0);
            }
        }
    }

    /** One search serves a whole leaf of cells. */
    private void findClaimants(DiscTree cellTree, TreeNode leaf) {
        IntList nearBases = nearby.discsTouching(leaf, Bases.FREE);
        for (int entry = leaf.first; entry < leaf.end && !nearBases.isEmpty(); entry++) {
            int cell = cellTree.item(entry);
            if (cells.seat[cell] == Cells.NONE && isInsideAny(cell, nearBases)) {
                claimants.add(cell);
            }
        }
    }

    private boolean isInsideAny(int cell, IntList someBases) {
        for (int index = 0; index < someBases.size(); index++) {
            if (bases.covers(someBases.get(index), cells.x[cell], cells.y[cell])) {
                return true;
            }
        }
        return false;
    }

    private int freeBaseAround(int cell) {
        claimant = cell;
        return search.findCovering(cells.x[cell], cells.y[cell], Bases.FREE, isStillFree);
    }
}

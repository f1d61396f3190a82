package org.cellcolony.internal.walking;

import org.cellcolony.internal.space.ClosePairs;
import org.cellcolony.internal.space.ContactSearch;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.space.LowestRanks;
import org.cellcolony.internal.space.TreeNode;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.Vector;

/**
 * The cells that one step has to reckon with: those that hold, and among walls all. They are seen where the round found
 * them, so no cell goes first. One per thread.
 */
final class Neighbours {
    /** The walker itself takes up one place in a search. */
    static final int MOST = 2 * ContactSearch.MAX_CONTACTS + 1;

    /** One search of the tree takes about as long as finding the pairs of so many cells. */
    private static final int CELLS_PAIRED_PER_SEARCH = 8;

    /** Widens the margin by more than rounding can narrow it. */
    private static final double SLACK = 1 + 1e-6;

    int count;
    final int[] slot = new int[MOST];

    // From the walker's centre to the neighbour's, with a length of 1.
    final double[] towardX = new double[MOST];
    final double[] towardY = new double[MOST];

    final double[] distance = new double[MOST];
    /** Between the rims; negative for an overlap. */
    final double[] gap = new double[MOST];

    private final Cells cells;
    private final boolean hasWalls;
    private final DiscTree tree;
    private final Holders holders;
    private final LowestRanks nearCells;
    private final LowestRanks nearHolders;
    private final ClosePairs pairs;

    /** How far from its start a step may end for the pairs to have all that it meets; negative if there are none. */
    private double margin = -1;

    private int firstEntry;
    private int walkerEntry;

    Neighbours(WorldState state, Holders holders) {
        cells = state.cells;
        hasWalls = state.terrain.hasWalls();
        tree = cells.tree();
        this.holders = holders;
        pairs = new ClosePairs(tree);
        nearCells = new LowestRanks(tree, ContactSearch.MAX_CONTACTS + 1);
        nearHolders = new LowestRanks(holders.tree, ContactSearch.MAX_CONTACTS);
    }

    /** Prepares for the walkers of a patch, of which most go no further than this. It changes no answer. */
    void focusOn(TreeNode patch, int walkers, double usualWalk) {
        firstEntry = patch.first;
        boolean doPairsPay = hasWalls && usualWalk > 0 && walkers * CELLS_PAIRED_PER_SEARCH >= patch.end - patch.first;
        margin = doPairsPay && pairs.find(patch, usualWalk * SLACK * SLACK) ? usualWalk * SLACK : -1;
    }

    /** Takes the entry of the cell that walks next. */
    void focusOn(int entry) {
        walkerEntry = entry;
    }

    /** Finds those that a step of this length could meet. Returns whether there are any. */
    boolean find(int cell, double length) {
        count = 0;
        if (hasWalls) {
            findCells(cell, length);
            for (int index = 0; index < nearCells.count(); index++) {
                int entry = nearCells.entry(index);
                if (!cells.standingOrders.isHolding(tree.item(entry))) {
                    add(cell, tree.item(entry), tree.x(entry), tree.y(entry));
                }
            }
        }
        if (holders.count() > 0) {
            nearHolders.search(cells.x[cell], cells.y[cell], cells.radius(cell) + length);
            for (int index = 0; index < nearHolders.count(); index++) {
                int entry = nearHolders.entry(index);
                add(cell, holders.slot(holders.tree.item(entry)), holders.tree.x(entry), holders.tree.y(entry));
            }
        }
        return count > 0;
    }

    private void findCells(int cell, double length) {
        double x = cells.x[cell];
        double y = cells.y[cell];
        double distance = cells.radius(cell) + length;
        if (Math.abs(x - tree.x(walkerEntry)) + Math.abs(y - tree.y(walkerEntry)) + length > margin) {
            nearCells.search(x, y, distance);
            return;
        }
        nearCells.clear();
        int member = walkerEntry - firstEntry;
        for (int end = pairs.firstEnd(member); end != ClosePairs.NONE; end = pairs.nextEnd(end)) {
            nearCells.offerIfWithin(pairs.entryAt(end ^ 1), x, y, distance);
        }
        if (nearCells.isFull()) {
            nearCells.offerIfWithin(walkerEntry, x, y, distance);
        }
    }

    private void add(int cell, int other, double x, double y) {
        double apart = Vector.length(x - cells.x[cell], y - cells.y[cell]);
        // An attacker with no range has to touch its target.
        if (other != cell && apart > 0 && cells.id[other] != cells.target[cell]) {
            slot[count] = other;
            towardX[count] = (x - cells.x[cell]) / apart;
            towardY[count] = (y - cells.y[cell]) / apart;
            distance[count] = apart;
            gap[count++] = apart - cells.radius(cell) - cells.radius(other);
        }
    }

    /** Whether a neighbour keeps the walker off a point, which is given from the walker's centre. */
    boolean covers(int index, double x, double y) {
        return Vector.length(x - distance[index] * towardX[index], y - distance[index] * towardY[index])
                < distance[index] - gap[index];
    }

    /** Whether cells that hold leave the walker no place to stand on the rest of its way. */
    boolean isHeldUpToGoal(int cell, Vector waypoint) {
        if (holders.count() == 0 || waypoint.x != cells.goalX[cell] || waypoint.y != cells.goalY[cell]) {
            return false;
        }
        double dx = cells.x[cell] - waypoint.x;
        double dy = cells.y[cell] - waypoint.y;
        double radii = Vector.length(dx, dy) / cells.radius(cell);
        int place = 0;
        do {
            nearHolders.search(waypoint.x + dx * place / radii, waypoint.y + dy * place / radii, cells.radius(cell));
            place++;
        } while (nearHolders.count() > 0 && place < radii - 1);
        return nearHolders.count() > 0;
    }
}

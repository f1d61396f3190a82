package org.cellcolony.internal.walking;

import org.cellcolony.internal.space.ContactSearch;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.space.LowestRanks;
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

    Neighbours(WorldState state, Holders holders) {
        cells = state.cells;
        hasWalls = state.terrain.hasWalls();
        tree = cells.tree();
        this.holders = holders;
        nearCells = new LowestRanks(tree, ContactSearch.MAX_CONTACTS + 1);
        nearHolders = new LowestRanks(holders.tree, ContactSearch.MAX_CONTACTS);
    }

    /** Finds those that a step of this length could meet. Returns whether there are any. */
    boolean find(int cell, double length) {
        count = 0;
        if (hasWalls) {
            nearCells.search(cells.x[cell], cells.y[cell], cells.radius(cell) + length);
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

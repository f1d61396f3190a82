package org.cellcolony.internal.path;

import static java.util.Objects.requireNonNull;

import org.cellcolony.internal.terrain.Lattice;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/**
 * The cheapest ways to one goal, found by a search that spreads out from it. The search runs only as far as it is
 * asked, and goes on from there the next time. It always settles nodes in the same order, so the way from a node does
 * not depend on who asked before.
 */
final class FlowField {
    static final int BYTES_PER_NODE = 5;

    private static final float DIAGONAL = (float) Math.sqrt(2);

    /** A* follows one of many nearly equal ways and not all, at the price of one up to this much longer. */
    private static final float EAGERNESS = 1.1f;

    // A node's mark holds the direction toward the goal in its low bits.
    private static final int DIRECTION_BITS = Lattice.DIRECTIONS - 1;
    private static final int SEEN = 8;
    private static final int SETTLED = 16;

    private final TerrainGrid terrain;
    private final IntList touched = new IntList();
    private final MinHeap frontier = new MinHeap();
    private float[] cost = {};
    private byte[] mark = {};

    private @Nullable Lattice lattice;
    private int goal;
    private int aim;
    private int aimColumn;
    private int aimRow;

    FlowField(TerrainGrid terrain) {
        this.terrain = terrain;
    }

    boolean leadsTo(Lattice over, int node) {
        return lattice != null && lattice.radius == over.radius && goal == node;
    }

    /** With an aim, the search is A* and good for that one node. With {@link Lattice#NONE} it is good for all. */
    void restart(Lattice over, int newGoal, int newAim) {
        if (mark.length < over.size()) {
            cost = new float[over.size()];
            mark = new byte[over.size()];
        }
        for (int index = 0; index < touched.size(); index++) {
            mark[touched.get(index)] = 0;
        }
        touched.clear();
        frontier.clear();
        lattice = over;
        goal = newGoal;
        aim = newAim;
        aimColumn = aim % over.columns;
        aimRow = aim / over.columns;
        offer(goal, 0, 0, 0);
    }

    /** Searches until a node is settled. Returns false if that would take more than so many steps. */
    boolean reach(int node, int mostSteps) {
        for (int steps = 0; (mark[node] & SETTLED) == 0; steps++) {
            if (steps == mostSteps || frontier.isEmpty()) {
                return false;
            }
            settle((int) frontier.removeMin());
        }
        return true;
    }

    /** The next node on the way from a settled one that is not the goal. */
    int next(int node) {
        return requireNonNull(lattice).neighbour(node, mark[node] & DIRECTION_BITS);
    }

    /** The cost of the way from a settled node, in world units of open ground. */
    double cost(int node) {
        return cost[node] * requireNonNull(lattice).spacing;
    }

    private void settle(int node) {
        if ((mark[node] & SETTLED) != 0) {
            return;
        }
        mark[node] |= SETTLED;
        Lattice over = requireNonNull(lattice);
        int row = node / over.columns;
        int columnsToAim = aimColumn - (node - row * over.columns);
        int rowsToAim = aimRow - row;
        for (int open = over.links(node); open != 0; open &= open - 1) {
            int direction = Integer.numberOfTrailingZeros(open);
            int other = over.neighbour(node, direction);
            float total = cost[node] + stepCost(over, node, other, direction);
            if (mark[other] == 0 || (total < cost[other] && (mark[other] & SETTLED) == 0)) {
                float rest = aim == Lattice.NONE
                        ? 0
                        : leastCost(
                                columnsToAim - Lattice.columnStep(direction), rowsToAim - Lattice.rowStep(direction));
                offer(other, total, rest, direction ^ (Lattice.DIRECTIONS / 2));
            }
        }
    }

    private void offer(int node, float total, float rest, int directionToGoal) {
        if (mark[node] == 0) {
            touched.add(node);
        }
        cost[node] = total;
        mark[node] = (byte) (SEEN | directionToGoal);
        // The bits of floats that are not negative sort as the floats do, and the node breaks a tie.
        frontier.add((long) Float.floatToRawIntBits(total + rest) << Integer.SIZE | node);
    }

    private float stepCost(Lattice over, int node, int other, int direction) {
        float length = (direction & 1) == 0 ? 1 : DIAGONAL;
        if (!terrain.hasSpecialGround) {
            return length;
        }
        return length
                * (float) terrain.groundAt((over.x(node) + over.x(other)) / 2, (over.y(node) + over.y(other)) / 2)
                        .cost();
    }

    private static float leastCost(int columns, int rows) {
        int diagonals = Math.min(Math.abs(columns), Math.abs(rows));
        return EAGERNESS * ((float) (Math.abs(columns) + Math.abs(rows)) + (DIAGONAL - 2) * (float) diagonals);
    }
}

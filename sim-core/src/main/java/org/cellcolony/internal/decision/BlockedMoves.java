package org.cellcolony.internal.decision;

import java.util.Arrays;
import org.cellcolony.internal.space.ContactSearch;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.space.LowestRanks;
import org.cellcolony.internal.space.RangeSearch;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.StandingOrder;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.order.Order;
import org.cellcolony.rules.Activity;

/** Ends the order to move of a cell that has come to a stop in a standing crowd, if that crowd reaches its goal. */
public final class BlockedMoves {
    /** A cell stands if it gets less than this share of its stride. */
    private static final double STANDING_BELOW = 0.05;

    /** Cells count as touching across a gap of this share of a radius. */
    private static final double TOUCHING_GAP = 0.2;

    /** The same for a cell that holds. A walker does not squeeze in where holders stand closer than this. */
    private static final double HELD_GAP = 3;

    /** A cell gives up with one that is this many of its radii away. */
    private static final double NEAR_GAP = 2;

    private static final int NO_CROWD = -1;

    private final WorldState state;
    private final Cells cells;
    private final LowestRanks touching;
    private final RangeSearch atGoal;
    private final IntList stopped = new IntList();
    private final IntList done = new IntList();
    private final IntList reached = new IntList();

    // By slot, for one tick.
    private double[] startX = {};
    private double[] startY = {};
    private int[] crowd = {};

    public BlockedMoves(WorldState state) {
        this.state = state;
        this.cells = state.cells;
        touching = new LowestRanks(cells.tree(), ContactSearch.MAX_CONTACTS + 1);
        atGoal = new RangeSearch(cells.tree());
    }

    /** Call it before the cells move. */
    public void noteStarts() {
        if (!cells.standingOrders.mayHaveAny()) {
            return;
        }
        if (crowd.length < cells.count) {
            startX = new double[cells.capacity()];
            startY = new double[cells.capacity()];
            crowd = new int[cells.capacity()];
        }
        System.arraycopy(cells.x, 0, startX, 0, cells.count);
        System.arraycopy(cells.y, 0, startY, 0, cells.count);
    }

    public void finish() {
        stopped.clear();
        for (int cell = 0; cells.standingOrders.mayHaveAny() && cell < cells.count; cell++) {
            StandingOrder order = cells.standingOrders.get(cell);
            if (order != null
                    && order.kind() == Order.Kind.MOVE
                    && cells.activity(cell) != Activity.IDLE
                    && !cells.isAtGoal(cell)
                    && isStanding(cell)) {
                stopped.add(cell);
            }
        }
        if (stopped.isEmpty()) {
            return;
        }
        // In a pile a cell does not see all that it touches, and then crowds depend on where their search starts.
        stopped.sort(cells::compareIds);
        Arrays.fill(crowd, 0, cells.count, NO_CROWD);
        for (int index = 0; index < stopped.size(); index++) {
            markCrowdOf(stopped.get(index));
        }
        done.clear();
        for (int index = 0; index < stopped.size(); index++) {
            if (doesCrowdReachGoal(stopped.get(index))
                    && (!state.terrain.hasWalls() || isNearOneThatIsDone(stopped.get(index)))) {
                done.add(stopped.get(index));
            }
        }
        for (int index = 0; index < done.size(); index++) {
            cells.standingOrders.set(done.get(index), null);
            cells.makeIdle(done.get(index));
        }
    }

    private boolean isStanding(int cell) {
        double least = STANDING_BELOW
                * cells.traits[cell].stride
                * state.groundUnder(cell).speed()
                * (1 - state.slowOf(cell));
        return cells.activity(cell) == Activity.IDLE
                || cells.distanceSquared(cell, startX[cell], startY[cell]) < least * least;
    }

    /** Gives the first cell's slot, as a mark, to it and to all standing cells that are joined to it by touch. */
    private void markCrowdOf(int first) {
        if (crowd[first] != NO_CROWD) {
            return;
        }
        DiscTree tree = cells.tree();
        crowd[first] = first;
        reached.clear();
        reached.add(first);
        for (int next = 0; next < reached.size(); next++) {
            int cell = reached.get(next);
            double gap = cells.standingOrders.isHolding(cell) ? HELD_GAP : TOUCHING_GAP;
            touching.search(cells.x[cell], cells.y[cell], (1 + gap) * cells.radius(cell));
            for (int index = 0; index < touching.count(); index++) {
                int other = tree.item(touching.entry(index));
                if (crowd[other] == NO_CROWD && isStanding(other) && isOpenTo(cell, cells.x[other], cells.y[other])) {
                    crowd[other] = first;
                    reached.add(other);
                }
            }
        }
    }

    private boolean doesCrowdReachGoal(int cell) {
        double x = cells.goalX[cell];
        double y = cells.goalY[cell];
        IntList near = atGoal.discsTouching(x, y, x, y, cells.arrival[cell]);
        for (int index = 0; index < near.size(); index++) {
            int other = near.get(index);
            if (other != cell && crowd[other] == crowd[cell] && isOpenTo(other, x, y)) {
                return true;
            }
        }
        return false;
    }

    private boolean isOpenTo(int cell, double x, double y) {
        return !state.terrain.hasWalls()
                || cells.traits[cell].flies
                || state.terrain.isClear(cells.x[cell], cells.y[cell], x, y, 0);
    }

    /** Among walls, a queue may stand for a moment and then go on, so a cell waits until one near it has got as far as it will. */
    private boolean isNearOneThatIsDone(int cell) {
        touching.search(cells.x[cell], cells.y[cell], (1 + NEAR_GAP) * cells.radius(cell));
        for (int index = 0; index < touching.count(); index++) {
            int other = cells.tree().item(touching.entry(index));
            double reach = cells.arrival[cell] + cells.radius(other);
            boolean isDone = cells.activity(other) == Activity.IDLE
                    || cells.isAtGoal(other)
                    || cells.distanceSquared(other, cells.goalX[cell], cells.goalY[cell]) <= reach * reach;
            if (other != cell && crowd[other] == crowd[cell] && isDone) {
                return true;
            }
        }
        return false;
    }
}

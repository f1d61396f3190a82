package org.cellcolony.internal.walking;

import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.internal.util.Vector;
import org.cellcolony.rules.Activity;

/** Says which of two cells that meet gives way, from where each sets out to walk in this round. Scratch, by slot. */
final class RightOfWay {
    /**
     * A walker that has to wait still presses this share of its step into the other cell, and so closes up a crowd. It
     * stops at that depth, which is why the pressure does not grow along a queue.
     */
    private static final double WAITING_PRESS = 0.15;

    /** An idle cell that overlaps the walker by less than this share of its step has had room to give way. */
    private static final double GIVEN_WAY = 0.01;

    /** A crowd at a goal is taken to reach this many of a walker's radii beyond its arrival distance. */
    private static final double NEAR_GOAL_IN_RADII = 16;

    /** A place is narrow if a wall is within this many radii of the walker's centre. */
    private static final double NARROW_IN_RADII = 4;

    private final Cells cells;
    private final TerrainGrid terrain;

    // Of length 1, or 0 for a cell that stands.
    private double[] headingX = {};
    private double[] headingY = {};

    private boolean[] isSqueezing = {};

    RightOfWay(WorldState state) {
        cells = state.cells;
        terrain = state.terrain;
    }

    void beginTick() {
        if (headingX.length < cells.count) {
            headingX = new double[cells.capacity()];
            headingY = new double[cells.capacity()];
            isSqueezing = new boolean[cells.capacity()];
        }
    }

    /** Takes the way from the cell to its waypoint. */
    void beginRound(int cell, double wayX, double wayY) {
        double length = Vector.length(wayX, wayY);
        headingX[cell] = length == 0 ? 0 : wayX / length;
        headingY[cell] = length == 0 ? 0 : wayY / length;
        isSqueezing[cell] = false;
    }

    /**
     * How deep a walker may step into another cell, in steps.
     *
     * @param gap between their rims, in steps
     */
    double press(int cell, int other, double towardX, double towardY, double gap) {
        if (cells.standingOrders.isHolding(other)) {
            return 0;
        }
        if (headingX[other] == 0 && headingY[other] == 0) {
            return shoves(cell, other, gap) ? 1 : WAITING_PRESS;
        }
        // Exactly one of two is ahead along their mean heading. As equals, they would wedge each other in a gap.
        boolean isAhead =
                (headingX[cell] + headingX[other]) * towardX + (headingY[cell] + headingY[other]) * towardY < 0;
        return isAhead && !areOpposed(cell, other) ? 1 : WAITING_PRESS;
    }

    /** A walker shoves an idle cell, unless it queues behind that one for the same goal, in a narrow place. */
    private boolean shoves(int cell, int other, double gap) {
        if (cells.activity(other) != Activity.IDLE) {
            return false;
        }
        double x = cells.x[cell];
        double y = cells.y[cell];
        return gap > -GIVEN_WAY
                || !isNearGoal(cell, cells.routes.goalX.values[other], cells.routes.goalY.values[other])
                || terrain.isClear(x, y, x, y, NARROW_IN_RADII * cells.radius(cell));
    }

    boolean isNearGoal(int cell, double x, double y) {
        double near = cells.arrival[cell] + NEAR_GOAL_IN_RADII * cells.radius(cell);
        return Vector.lengthSquared(cells.goalX[cell] - x, cells.goalY[cell] - y) <= near * near;
    }

    /** Whether waiting would be of no use, since the other will not get out of the way. */
    boolean maySqueezePast(int cell, int other) {
        return cells.standingOrders.isHolding(other) || (terrain.hasWalls() && areOpposed(cell, other));
    }

    /** For the rest of the round, there is no push between the cell and those that it may squeeze past. */
    void squeeze(int cell) {
        isSqueezing[cell] = true;
    }

    boolean squeezePast(int cell, int other) {
        return (isSqueezing[cell] && maySqueezePast(cell, other))
                || (isSqueezing[other] && maySqueezePast(other, cell));
    }

    /** Whether two cells walk against each other, and not just to one place from two sides. */
    private boolean areOpposed(int cell, int other) {
        double reach = cells.radius(cell) + cells.radius(other);
        return headingX[cell] * headingX[other] + headingY[cell] * headingY[other] < 0
                && Vector.lengthSquared(cells.goalX[cell] - cells.goalX[other], cells.goalY[cell] - cells.goalY[other])
                        > reach * reach;
    }
}

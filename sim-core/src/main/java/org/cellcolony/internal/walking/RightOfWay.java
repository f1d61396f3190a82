package org.cellcolony.internal.walking;

import org.cellcolony.internal.scenario.Blueprint;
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

    /** How far around its goal, in its radii, a walker looks for room. */
    private static final double ROOM_IN_RADII = 8;

    private final Cells cells;
    private final Blueprint.Arena arena;
    private final TerrainGrid terrain;

    // Of length 1, or 0 for a cell that stands.
    private double[] headingX = {};
    private double[] headingY = {};

    private boolean[] isSqueezing = {};

    RightOfWay(WorldState state) {
        cells = state.cells;
        arena = state.arena;
        terrain = state.terrain;
    }

    void beginTick() {
        if (headingX.length < cells.count) {
            headingX = new double[cells.capacity()];
            headingY = new double[cells.capacity()];
            isSqueezing = new boolean[cells.capacity()];
        }
    }

    /** Begins a round, for each cell. */
    void stand(int cell) {
        headingX[cell] = 0;
        headingY[cell] = 0;
        isSqueezing[cell] = false;
    }

    /** Follows for a walker. Takes the way from the cell to its waypoint. */
    void head(int cell, double wayX, double wayY) {
        double length = Vector.length(wayX, wayY);
        if (length > 0) {
            headingX[cell] = wayX / length;
            headingY[cell] = wayY / length;
        }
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

    /** A walker shoves an idle cell, unless both came for one point, and a crowd has no room to spread there. */
    private boolean shoves(int cell, int other, double gap) {
        if (cells.activity(other) != Activity.IDLE) {
            return false;
        }
        double room = ROOM_IN_RADII * cells.radius(cell);
        double goalsApart = Vector.length(
                cells.goalX[cell] - cells.routes.goalX.values[other],
                cells.goalY[cell] - cells.routes.goalY.values[other]);
        return gap > -GIVEN_WAY
                || cells.activity(cell) != Activity.WALK_TO_POINT
                || goalsApart > room
                || hasRoom(cells.goalX[cell], cells.goalY[cell], room);
    }

    /** Whether more of eight ways lead this far from a point than the two of a corridor. */
    private boolean hasRoom(double x, double y, double distance) {
        int open = 0;
        for (int dx = -1; dx <= 1; dx++) {
            for (int dy = -1; dy <= 1; dy++) {
                double endX = x + dx * distance;
                double endY = y + dy * distance;
                boolean isInside = endX == arena.clampX(endX, 0) && endY == arena.clampY(endY, 0);
                open += (dx != 0 || dy != 0) && isInside && terrain.isClear(x, y, endX, endY, 0) ? 1 : 0;
            }
        }
        return open > 2;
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

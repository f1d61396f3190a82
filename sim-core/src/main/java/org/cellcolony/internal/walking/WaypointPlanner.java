package org.cellcolony.internal.walking;

import org.cellcolony.internal.path.Navigator;
import org.cellcolony.internal.sensing.Sight;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Routes;
import org.cellcolony.internal.state.Traits;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.terrain.Lattice;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Vector;
import org.cellcolony.rules.Activity;

/**
 * On terrain, gives each walker the point that it heads for. A leg is planned again when it is done, when its goal has
 * moved, and soon after others have pushed or turned the cell. A walker with no way on goes idle.
 */
final class WaypointPlanner {
    private static final long EXPIRED = -1;
    private static final double GOAL_DRIFT_IN_RADII = 4;
    private static final double NEAR_IN_RADII = 5;

    /** A wall may keep a cell this many radii off the waypoint that it has reached. */
    private static final double REACHED_IN_RADII = 0.05;

    private final WorldState state;
    private final Cells cells;
    private final Routes routes;
    private final Sight sight;
    private final Navigator navigator;
    private final Vector waypoint = new Vector();
    private final IntList busy = new IntList();

    WaypointPlanner(WorldState state, Sight sight, Navigator navigator) {
        this.state = state;
        this.cells = state.cells;
        this.routes = cells.routes;
        this.sight = sight;
        this.navigator = navigator;
    }

    void findWays(int first, int end) {
        cells.listBusy(first, end, busy);
        for (int index = 0; index < busy.size(); index++) {
            steer(busy.get(index));
        }
    }

    private void steer(int cell) {
        double goalX = cells.goalX[cell];
        double goalY = cells.goalY[cell];
        if (sight.hasArrived(cell)) {
            routes.set(cell, cells.x[cell], cells.y[cell], goalX, goalY, EXPIRED);
        } else if (cells.traits[cell].flies) {
            routes.set(cell, goalX, goalY, goalX, goalY, EXPIRED);
        } else if (!isOnCourse(cell)) {
            if (!plan(cell, goalX, goalY)) {
                cells.makeIdle(cell);
                cells.standingOrders.set(cell, null);
            }
        } else if (goalX != routes.goalX.values[cell] || goalY != routes.goalY.values[cell]) {
            routes.replanSoon(cell, cells.traits[cell], state.tick);
            if (isStraight(cell)) {
                routes.set(cell, goalX, goalY, goalX, goalY, routes.expires.values[cell]);
            }
        }
    }

    /** The leg is over, whether or not a push then moves the cell off its waypoint. */
    void endLeg(int cell) {
        routes.expires.values[cell] = EXPIRED;
    }

    /**
     * Plans the next leg of a cell that has ended one within the tick. Returns false if there is no way on. The cell then
     * goes idle only in the next tick, since others are reading its intention.
     */
    boolean ensureLeg(int cell) {
        return !hasEndedLeg(cell) || cells.traits[cell].flies || plan(cell, cells.goalX[cell], cells.goalY[cell]);
    }

    private boolean hasEndedLeg(int cell) {
        return routes.expires.values[cell] == EXPIRED;
    }

    private boolean isOnCourse(int cell) {
        if (state.tick >= routes.expires.values[cell] && !renew(cell)) {
            return false;
        }
        // Only a chase has a goal that drifts. Any other change is a new goal.
        double drift = cells.activity(cell) == Activity.ATTACK ? GOAL_DRIFT_IN_RADII * cells.radius(cell) : 0;
        return Vector.lengthSquared(
                        cells.goalX[cell] - routes.goalX.values[cell], cells.goalY[cell] - routes.goalY.values[cell])
                <= drift * drift;
    }

    /** A long leg that is still clear needs no new search. Near its end it does, since a crowd may hold the waypoint. */
    private boolean renew(int cell) {
        double near = NEAR_IN_RADII * cells.traits[cell].pathRadius;
        boolean isStillGood = state.tick == routes.expires.values[cell]
                && !state.terrain.hasSpecialGround
                && cells.distanceSquared(cell, routes.x.values[cell], routes.y.values[cell]) > near * near
                && canWalkStraightTo(cell, routes.x.values[cell], routes.y.values[cell]);
        if (isStillGood) {
            routes.expires.values[cell] = Routes.NEVER;
        }
        return isStillGood;
    }

    private boolean canWalkStraightTo(int cell, double x, double y) {
        return state.terrain.isClear(
                cells.x[cell], cells.y[cell], x, y, Lattice.CLEARANCE * cells.traits[cell].pathRadius);
    }

    private boolean isStraight(int cell) {
        return routes.x.values[cell] == routes.goalX.values[cell] && routes.y.values[cell] == routes.goalY.values[cell];
    }

    /** Returns whether there is a way on. */
    private boolean plan(int cell, double goalX, double goalY) {
        Traits traits = cells.traits[cell];
        // An enemy may stand nearer to a wall than this cell can, so a chase only has to get its rim there.
        double shortOf = cells.activity(cell) == Activity.ATTACK ? traits.radius : cells.arrival[cell];
        // From the waypoint itself if it is there, so that the way does not depend on the steps that led to it.
        double reached = REACHED_IN_RADII * traits.radius;
        boolean isAtWaypoint = hasEndedLeg(cell)
                && cells.distanceSquared(cell, routes.x.values[cell], routes.y.values[cell]) <= reached * reached;
        double x = isAtWaypoint ? routes.x.values[cell] : cells.x[cell];
        double y = isAtWaypoint ? routes.y.values[cell] : cells.y[cell];
        boolean isFound = navigator.findWaypoint(x, y, traits.pathRadius, goalX, goalY, shortOf, waypoint);
        if (isFound) {
            routes.set(cell, waypoint.x, waypoint.y, goalX, goalY, Routes.NEVER);
        }
        return isFound;
    }
}

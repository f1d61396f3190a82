package org.cellcolony.internal.walking;

import org.cellcolony.internal.physics.Barriers;
import org.cellcolony.internal.sensing.Sight;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.space.TreeNode;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Traits;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Vector;
import org.cellcolony.rules.Activity;

/**
 * Spends a cell's time on its route, leg after leg, in steps of about a radius. It takes all but the last step itself,
 * and leaves that one in {@link Steps}. One per thread.
 */
final class Walker {
    /** Bounds the work for a cell that crosses a maze in one tick. What time is then left is lost. */
    private static final int MOST_STEPS = 4096;

    /** So that rounding does not cut a round's walk of one radius in two. */
    private static final double STEP_SLACK = 1.01;

    /** A cell that gets less than this share of a step waits for the next round. */
    private static final double BLOCKED_BELOW = 0.01;

    /** A cell that walks further in one round looks for its neighbours by itself. */
    private static final double USUAL_WALK_IN_RADII = 3;

    private final WorldState state;
    private final Cells cells;
    private final Steps steps;
    private final RightOfWay rightOfWay;
    private final Sight sight;
    private final WaypointPlanner planner;
    private final Barriers barriers;
    private final GroundCrossing crossing;
    private final Neighbours neighbours;
    private final Avoidance avoidance;
    private final IntList busy = new IntList();
    private final Vector waypoint = new Vector();
    private final Vector end = new Vector();

    /** How long the step to {@link #end} takes. */
    private double stepTicks;

    Walker(
            WorldState state,
            Steps steps,
            RightOfWay rightOfWay,
            Holders holders,
            Sight sight,
            WaypointPlanner planner) {
        this.state = state;
        this.cells = state.cells;
        this.steps = steps;
        this.rightOfWay = rightOfWay;
        this.sight = sight;
        this.planner = planner;
        barriers = new Barriers(state);
        crossing = new GroundCrossing(state.terrain);
        neighbours = new Neighbours(state, holders);
        avoidance = new Avoidance(state, rightOfWay, neighbours, barriers);
    }

    /** Notes the cells' headings, which the others read while they walk. */
    void aim(int firstCell, int endCell) {
        for (int cell = firstCell; cell < endCell; cell++) {
            rightOfWay.stand(cell);
        }
        cells.listBusy(firstCell, endCell, busy);
        for (int index = 0; index < busy.size(); index++) {
            int cell = busy.get(index);
            if (isUnderWay(cell)) {
                cells.waypoint(cell, waypoint);
                rightOfWay.head(cell, waypoint.x - cells.x[cell], waypoint.y - cells.y[cell]);
            }
        }
    }

    void walk(DiscTree tree, TreeNode patch, double ticks) {
        busy.clear(patch.end - patch.first);
        for (int entry = patch.first; entry < patch.end; entry++) {
            int cell = tree.item(entry);
            steps.set(cell, cells.x[cell], cells.y[cell], cells.x[cell], cells.y[cell], 0, ticks);
            busy.addIfNegative(entry, ~cells.signIfDoing(cell, Activity.IDLE));
        }
        double usualWalk = 0;
        for (int index = 0; index < busy.size(); index++) {
            Traits traits = cells.traits[tree.item(busy.get(index))];
            double walk = traits.stride * ticks;
            usualWalk = walk > usualWalk && walk <= USUAL_WALK_IN_RADII * traits.radius ? walk : usualWalk;
        }
        neighbours.focusOn(patch, busy.size(), usualWalk);
        for (int index = 0; index < busy.size(); index++) {
            neighbours.focusOn(busy.get(index));
            walk(tree.item(busy.get(index)), ticks);
        }
    }

    private void walk(int cell, double ticks) {
        double stride = cells.traits[cell].stride * (1 - state.slowOf(cell));
        double ticksLeft = ticks;
        for (int step = 0; step < MOST_STEPS && stride > 0 && isUnderWay(cell); step++) {
            double x = cells.x[cell];
            double y = cells.y[cell];
            boolean isLast = planStep(cell, stride, ticksLeft);
            ticksLeft -= stepTicks;
            if (isLast || ticksLeft <= 0) {
                steps.set(cell, x, y, end.x, end.y, stepTicks, Math.max(0, ticksLeft));
                return;
            }
            barriers.moveCell(cells, cell, end.x, end.y);
            addHarm(cell, x, y, stepTicks);
        }
        steps.set(cell, cells.x[cell], cells.y[cell], cells.x[cell], cells.y[cell], 0, ticksLeft);
    }

    private boolean isUnderWay(int cell) {
        if (cells.activity(cell) == Activity.IDLE || sight.hasArrived(cell)) {
            return false;
        }
        return state.terrain.isPlain() || planner.ensureLeg(cell);
    }

    /** Sets {@link #end} and {@link #stepTicks}. Returns whether the step ends at the goal, or is blocked. */
    private boolean planStep(int cell, double stride, double ticksLeft) {
        Traits traits = cells.traits[cell];
        cells.waypoint(cell, waypoint);
        boolean isGoal = waypoint.x == cells.goalX[cell] && waypoint.y == cells.goalY[cell];
        double longest = STEP_SLACK * Math.max(traits.radius, traits.stride / Movement.MOST_ROUNDS);
        stepAlongLeg(cell, stride, ticksLeft, longest);
        if (longest > STEP_SLACK * traits.radius && avoidance.isAnyInReach(cell, longest)) {
            stepAlongLeg(cell, stride, ticksLeft, traits.radius);
        }
        double fullSquared = cells.distanceSquared(cell, end.x, end.y);
        if (avoidance.steer(cell, waypoint, end)) {
            cells.routes.replanSoon(cell, cells.traits[cell], state.tick);
            return cells.distanceSquared(cell, end.x, end.y) < BLOCKED_BELOW * BLOCKED_BELOW * fullSquared;
        }
        boolean endsLeg = end.x == waypoint.x && end.y == waypoint.y;
        if (endsLeg && !isGoal) {
            planner.endLeg(cell);
        }
        return endsLeg && isGoal;
    }

    private void stepAlongLeg(int cell, double stride, double ticksLeft, double longest) {
        double x = cells.x[cell];
        double y = cells.y[cell];
        double distance = Vector.length(waypoint.x - x, waypoint.y - y);
        double length = Math.min(distance, Math.min(longest, stride * ticksLeft));
        double share = length == distance ? 1 : length / distance;
        stepTicks = length == stride * ticksLeft ? ticksLeft : length / stride;
        if (feelsGround(cell)) {
            share *= crossing.walk(
                    x, y, x + share * (waypoint.x - x), y + share * (waypoint.y - y), stepTicks, ticksLeft);
            stepTicks = crossing.timeTaken;
        }
        if (share == 1) {
            end.set(waypoint.x, waypoint.y);
        } else {
            end.set(x + share * (waypoint.x - x), y + share * (waypoint.y - y));
        }
    }

    /** Once the physics has moved the cells, counts the harm of their last steps by where they really went. */
    void addHarmOfLastSteps(int firstCell, int endCell) {
        for (int cell = firstCell; cell < endCell; cell++) {
            addHarm(cell, steps.fromX[cell], steps.fromY[cell], steps.walkingTicks[cell]);
            addHarm(cell, cells.x[cell], cells.y[cell], steps.standingTicks[cell]);
        }
    }

    private void addHarm(int cell, double fromX, double fromY, double ticks) {
        if (ticks > 0 && feelsGround(cell)) {
            steps.harm[cell] +=
                    crossing.meanDamage(fromX, fromY, cells.x[cell], cells.y[cell]) * ticks * state.arena.tickSeconds();
        }
    }

    private boolean feelsGround(int cell) {
        return state.terrain.hasSpecialGround && !cells.traits[cell].flies;
    }
}

package org.cellcolony.internal.walking;

import org.cellcolony.internal.physics.Barriers;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.Vector;

/**
 * Keeps a step out of its {@link Neighbours}: the walker goes round, waits, or squeezes past. Among walls a crowd has
 * nowhere to spread, and the pushes of a round could not undo whole strides. One per thread.
 */
final class Avoidance {
    /** A cell nearer than this share of a step is touched. */
    private static final double TOUCHING = 0.1;

    // A walker passes a cell in its way at an angle of at least 30 degrees.
    private static final double SIDESTEP_SINE = 0.5;
    private static final double SIDESTEP_COSINE = Math.sqrt(3) / 2;

    /** Below this sine, a cell is dead ahead, and chance picks the side. */
    private static final double DEAD_AHEAD = 1e-3;

    /** A walker that gets less than this share of its step has no way round. A sidestep gets more. */
    private static final double BLOCKED_BELOW = 0.3;

    private static final int NONE = -1;

    private final WorldState state;
    private final Cells cells;
    private final RightOfWay rightOfWay;
    private final Barriers barriers;
    private final Neighbours near;
    private final StepLimits limits = new StepLimits(Neighbours.MOST);
    private final Vector step = new Vector();

    Avoidance(WorldState state, RightOfWay rightOfWay, Neighbours near, Barriers barriers) {
        this.state = state;
        this.cells = state.cells;
        this.rightOfWay = rightOfWay;
        this.barriers = barriers;
        this.near = near;
    }

    /** Whether a step of this length could meet a cell that is to be avoided. */
    boolean isAnyInReach(int cell, double length) {
        return near.find(cell, length);
    }

    /** Takes the end of a step toward the waypoint, and moves it if others are in the way. Returns whether it did. */
    boolean steer(int cell, Vector waypoint, Vector end) {
        double wantedX = end.x;
        double wantedY = end.y;
        double length = Math.sqrt(cells.distanceSquared(cell, end.x, end.y));
        if (length == 0 || !near.find(cell, length) || !fit(cell, waypoint, length, false, end)) {
            return false;
        }
        boolean isBlocked = Math.sqrt(cells.distanceSquared(cell, end.x, end.y)) < BLOCKED_BELOW * length;
        if (shouldSqueeze(cell, waypoint, length, isBlocked)) {
            rightOfWay.squeeze(cell);
            end.set(wantedX, wantedY);
            return fit(cell, waypoint, length, true, end);
        }
        return true;
    }

    /** One that is already halfway past goes on, whether or not it could still turn aside. */
    private boolean shouldSqueeze(int cell, Vector waypoint, double length, boolean isBlocked) {
        for (int index = 0; index < near.count; index++) {
            if ((isBlocked || near.gap[index] < -BLOCKED_BELOW * length)
                    && rightOfWay.maySqueezePast(cell, near.slot[index])) {
                // One that joins a group of holders stops at its edge.
                return !near.isHeldUpToGoal(cell, waypoint);
            }
        }
        return false;
    }

    private boolean fit(int cell, Vector waypoint, double length, boolean squeezes, Vector end) {
        double x = cells.x[cell];
        double y = cells.y[cell];
        step.set(end.x - x, end.y - y);
        limits.clear();
        int blocker = NONE;
        double squarest = SIDESTEP_COSINE * length;
        for (int index = 0; index < near.count; index++) {
            if (squeezes && rightOfWay.maySqueezePast(cell, near.slot[index])) {
                continue;
            }
            double towardX = near.towardX[index];
            double towardY = near.towardY[index];
            double gap = near.gap[index];
            limits.add(
                    towardX,
                    towardY,
                    gap + length * rightOfWay.press(cell, near.slot[index], towardX, towardY, gap / length));
            double advance = towardX * step.x + towardY * step.y;
            if (gap < TOUCHING * length && advance > squarest && !near.covers(index, waypoint.x - x, waypoint.y - y)) {
                blocker = index;
                squarest = advance;
            }
        }
        if (blocker != NONE) {
            sidestep(cell, blocker, length);
        }
        if (!limits.apply(step) && blocker == NONE) {
            return false;
        }
        // A wall may turn the step back into a cell.
        end.set(x + step.x, y + step.y);
        barriers.move(cells.traits[cell], x, y, end);
        double share = limits.shareAllowed(end.x - x, end.y - y);
        end.set(x + share * (end.x - x), y + share * (end.y - y));
        return true;
    }

    /** Turns the step away from a neighbour, to the side that it already leans to. */
    private void sidestep(int cell, int blocker, double length) {
        double towardX = near.towardX[blocker];
        double towardY = near.towardY[blocker];
        double sine = (towardX * step.y - towardY * step.x) / length;
        double side = Math.abs(sine) < DEAD_AHEAD
                ? state.dice.passingSide(cells.rank(cell), cells.rank(near.slot[blocker]))
                : Math.signum(sine);
        step.set(
                length * (SIDESTEP_COSINE * towardX - side * SIDESTEP_SINE * towardY),
                length * (SIDESTEP_COSINE * towardY + side * SIDESTEP_SINE * towardX));
    }
}

package org.cellcolony.ai.internal.scripted;

import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Parameter;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.policy.SeenFood;

/**
 * The {@code trail} policy: it goes to and fro between the place where it started and the nearest base, as an ant does, and
 * lays a trail both ways. It plans no path. For each step it draws one of the open directions ahead, with Deneubourg's weight
 * {@code (threshold + c) ^ sensitivity} for the concentration c at the step's end.
 */
public final class TrailFollower implements Policy {
    private static final Parameter SENSITIVITY = Parameter.of("sensitivity", 2, 0, 10);
    private static final Parameter THRESHOLD = Parameter.of("threshold", 0.01, 1e-12, 1e9);
    private static final Parameter STEP_LENGTH = Parameter.of("stepLength", 25, 0.01, 1e6);
    private static final Parameter HOMING = Parameter.of("homing", 1, 0, 20);

    // The floats of memory.
    private static final int HEADING_X = 0;
    private static final int HEADING_Y = 1;
    private static final int NEST_X = 2;
    private static final int NEST_Y = 3;
    private static final int ERRAND = 4;

    // The values of ERRAND, which is 0 until the cell has noted its nest.
    private static final float OUTWARD = 1;
    private static final float HOMEWARD = 2;

    private static final int DIRECTIONS = 16;

    /** A direction's weight is multiplied by e to the power of this times the cosine of the turn. */
    private static final double PERSISTENCE = 2;

    /** The cosine of the sharpest turn, which is wide enough for a corner. Its own fresh trail would else turn a cell round. */
    private static final double SHARPEST_TURN = -0.3;

    /** The nest is reached within this share of a step. */
    private static final double NEST_IN_STEPS = 0.25;

    /** The next step is chosen within this share of the last one's end, which a crowd may keep the cell from. */
    private static final double ARRIVAL_IN_STEPS = 0.4;

    private final FollowedField field;
    private final double sensitivity;
    private final double threshold;
    private final double stepLength;
    private final double homing;

    private TrailFollower(PolicySpec spec) {
        field = new FollowedField(spec);
        sensitivity = spec.get(SENSITIVITY);
        threshold = spec.get(THRESHOLD);
        stepLength = spec.get(STEP_LENGTH);
        homing = spec.get(HOMING);
    }

    @Override
    public void decide(Perception cell, Intention next) {
        if (cell.memory(ERRAND) == 0) {
            next.remember(NEST_X, (float) cell.x());
            next.remember(NEST_Y, (float) cell.y());
            next.remember(ERRAND, OUTWARD);
        }
        String trail = field.nameFor(cell);
        if (trail != null) {
            next.secrete(trail, 1);
        }
        if (cell.canEat()) {
            next.eat();
        } else if (cell.memory(ERRAND) == HOMEWARD) {
            headFor(cell.memory(NEST_X), cell.memory(NEST_Y), NEST_IN_STEPS * stepLength, cell, next);
        } else {
            SeenFood base = cell.nearestBase();
            if (base != null) {
                headFor(base.x(), base.y(), Moves.arrivalAt(base), cell, next);
            } else if (needsStep(cell)) {
                step(0, 0, cell, next);
            }
        }
    }

    private void headFor(double x, double y, double arrival, Perception cell, Intention next) {
        double dx = x - cell.x();
        double dy = y - cell.y();
        double distance = Math.sqrt(dx * dx + dy * dy);
        if (distance > arrival + stepLength || (distance > 0 && cell.wallDistance(dx, dy) < distance)) {
            if (needsStep(cell)) {
                step(dx / distance, dy / distance, cell, next);
            }
        } else if (distance > arrival) {
            next.walkTo(x, y, 0);
        } else {
            next.remember(ERRAND, cell.memory(ERRAND) == OUTWARD ? HOMEWARD : OUTWARD);
            forgetHeading(next);
        }
    }

    private static boolean needsStep(Perception cell) {
        return cell.isIdle() || cell.hasArrived();
    }

    private static void forgetHeading(Intention next) {
        next.remember(HEADING_X, 0);
        next.remember(HEADING_Y, 0);
        next.idle();
    }

    /** Takes the direction of its goal, of length 1; or 0 if it knows of none. */
    private void step(double goalX, double goalY, Perception cell, Intention next) {
        double headingX = cell.memory(HEADING_X);
        double headingY = cell.memory(HEADING_Y);
        String trail = field.nameFor(cell);
        double first = cell.random();
        double total = 0;
        // In a dead end no direction is drawn, and the cell may then turn round.
        forgetHeading(next);
        for (int index = 0; index < DIRECTIONS; index++) {
            double dx = StrictMath.cos(2 * Math.PI * (first + index) / DIRECTIONS);
            double dy = StrictMath.sin(2 * Math.PI * (first + index) / DIRECTIONS);
            double turn = dx * headingX + dy * headingY;
            if (turn < SHARPEST_TURN || cell.wallDistance(dx, dy) < stepLength + cell.radius()) {
                continue;
            }
            double x = cell.x() + stepLength * dx;
            double y = cell.y() + stepLength * dy;
            double level = trail == null ? 0 : cell.concentrationAt(trail, x, y);
            double weight = StrictMath.exp(sensitivity * StrictMath.log1p(level / threshold)
                    + PERSISTENCE * turn
                    + homing * (dx * goalX + dy * goalY));
            total += weight;
            // Each direction replaces the choice so far with its share of the weights so far, which draws by weight.
            if (cell.random() * total < weight) {
                next.remember(HEADING_X, (float) dx);
                next.remember(HEADING_Y, (float) dy);
                next.walkTo(x, y, ARRIVAL_IN_STEPS * stepLength);
            }
        }
    }

    /** Offers the policy by name. */
    public static final class Provider extends BuiltInProvider {
        public Provider() {
            super("trail", TrailFollower::new, FollowedField.PARAMETER, SENSITIVITY, THRESHOLD, STEP_LENGTH, HOMING);
        }
    }
}

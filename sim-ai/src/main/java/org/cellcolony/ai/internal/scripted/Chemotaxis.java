package org.cellcolony.ai.internal.scripted;

import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Parameter;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.rules.Trait;

/**
 * Runs straight and tumbles at random, as E. coli does. It knows no gradient: it compares the concentration with that of the
 * tick before, and tumbles at the rate {@code tumbleRate - sensitivity * d ln(c) / dt}. While that stays above 0, the density
 * of such cells settles in proportion to c to the power of the sensitivity.
 */
public final class Chemotaxis implements Policy {
    private static final Parameter SENSITIVITY = Parameter.of("sensitivity", 2, -100, 100);
    private static final Parameter TUMBLE_RATE = Parameter.of("tumbleRate", 1, 0, 1e6);
    private static final Parameter THRESHOLD = Parameter.of("threshold", 1e-6, 1e-12, 1e9);

    // The floats of memory. A cell with no heading has not started.
    private static final int HEADING_X = 0;
    private static final int HEADING_Y = 1;
    private static final int LAST_LOG_LEVEL = 2;

    private final FollowedField field;
    private final double sensitivity;
    private final double tumbleRate;
    private final double threshold;

    private Chemotaxis(PolicySpec spec) {
        field = new FollowedField(spec);
        sensitivity = spec.get(SENSITIVITY);
        tumbleRate = spec.get(TUMBLE_RATE);
        threshold = spec.get(THRESHOLD);
    }

    @Override
    public void decide(Perception cell, Intention next) {
        if (cell.canEat()) {
            next.eat();
            return;
        }
        double tickSeconds = cell.seconds() / (double) cell.tick();
        double stride = cell.trait(Trait.SPEED) * tickSeconds;
        String name = field.nameFor(cell);
        float logLevel = (float) StrictMath.log(threshold + (name == null ? 0 : cell.concentration(name)));
        double blindlyRunsOn = StrictMath.exp(-tumbleRate * tickSeconds);
        // A cell can turn only between ticks. With this factor, its density is the same in ticks of any length.
        double runsOn =
                blindlyRunsOn + (1 + blindlyRunsOn) / 2 * sensitivity * (logLevel - cell.memory(LAST_LOG_LEVEL));
        next.remember(LAST_LOG_LEVEL, logLevel);
        if (cell.random() >= runsOn || (cell.memory(HEADING_X) == 0 && cell.memory(HEADING_Y) == 0)) {
            tumble(cell, next);
        }
        // Turning back leaves the density as it is. After a tumble, cells would gather along walls.
        if (isBlocked(cell, stride)) {
            next.remember(HEADING_X, -cell.memory(HEADING_X));
            next.remember(HEADING_Y, -cell.memory(HEADING_Y));
            next.idle();
        } else {
            next.walkTo(cell.x() + stride * cell.memory(HEADING_X), cell.y() + stride * cell.memory(HEADING_Y), 0);
        }
    }

    private static boolean isBlocked(Perception cell, double stride) {
        return cell.wallDistance(cell.memory(HEADING_X), cell.memory(HEADING_Y)) < cell.radius() + stride;
    }

    private static void tumble(Perception cell, Intention next) {
        double angle = 2 * Math.PI * cell.random();
        next.remember(HEADING_X, (float) StrictMath.cos(angle));
        next.remember(HEADING_Y, (float) StrictMath.sin(angle));
    }

    /** Offers the policy by name. */
    public static final class Provider extends BuiltInProvider {
        public Provider() {
            super("chemotaxis", Chemotaxis::new, FollowedField.PARAMETER, SENSITIVITY, TUMBLE_RATE, THRESHOLD);
        }
    }
}

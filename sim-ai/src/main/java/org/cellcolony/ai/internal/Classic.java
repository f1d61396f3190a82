package org.cellcolony.ai.internal;

import java.util.Optional;
import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicyProvider;
import org.cellcolony.policy.PolicySpec;

/** The mind of the original game: eat when it can, seek food when hungry, fight on sight, and otherwise patrol. */
public final class Classic implements Policy {
    private static final double ARRIVAL_IN_BASE_RADII = 2.0 / 3;

    @Override
    public void decide(Perception cell, Intention next) {
        if (cell.hasArrived()) {
            next.idle();
        } else if (cell.canEat() && (cell.isIdle() || cell.isHungry())) {
            next.eat();
        } else if (cell.isHungry() && !cell.hasSeat() && cell.nearestFreeBase() != null) {
            next.walkTo(
                    cell.nearestFreeBase(),
                    ARRIVAL_IN_BASE_RADII * cell.nearestFreeBase().radius());
        } else if (cell.nearestEnemy() != null) {
            next.attack(cell.nearestEnemy());
        } else if (cell.hasSeat() && cell.isIdle()) {
            next.patrol();
        }
    }

    @Override
    public Optional<PolicySpec> spec() {
        return Optional.of(PolicySpec.of("classic"));
    }

    /** Offers the policy by name. */
    public static final class Provider implements PolicyProvider {
        @Override
        public String name() {
            return "classic";
        }

        @Override
        public Policy create(PolicySpec spec) {
            return new Classic();
        }
    }
}

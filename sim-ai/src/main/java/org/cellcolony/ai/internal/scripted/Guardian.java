package org.cellcolony.ai.internal.scripted;

import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Parameter;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.policy.Seen;
import org.cellcolony.policy.SeenCell;
import org.cellcolony.policy.SeenFood;

/** Wins by holding ground: stays at a base, strikes whoever comes near it, and moves on only when hungry with no seat. */
public final class Guardian implements Policy {
    private static final Parameter GUARD_DISTANCE = Parameter.of("guardDistance", 160, 0, 1e6);

    private final double guardDistance;

    private Guardian(PolicySpec spec) {
        guardDistance = spec.get(GUARD_DISTANCE);
    }

    @Override
    public void decide(Perception cell, Intention next) {
        SeenFood home = cell.hasSeat() ? cell.seat() : cell.nearestBase();
        SeenCell enemy = cell.nearestEnemy();
        boolean isThreatened =
                enemy != null && (home == null ? enemy.distance() : distance(home, enemy)) <= guardDistance;
        if (cell.canEat() && (cell.isHungry() || !isThreatened)) {
            next.eat();
        } else if (cell.isHungry() && !cell.hasSeat() && cell.nearestFreeBase() != null) {
            Moves.enter(cell.nearestFreeBase(), next);
        } else if (enemy != null && isThreatened) {
            next.attack(enemy);
        } else if (home != null) {
            Moves.enter(home, next);
        } else {
            Moves.roam(cell, next);
        }
    }

    private static double distance(Seen a, Seen b) {
        return Math.sqrt((a.x() - b.x()) * (a.x() - b.x()) + (a.y() - b.y()) * (a.y() - b.y()));
    }

    /** Offers the policy by name. */
    public static final class Provider extends BuiltInProvider {
        public Provider() {
            super("guardian", Guardian::new, GUARD_DISTANCE);
        }
    }
}

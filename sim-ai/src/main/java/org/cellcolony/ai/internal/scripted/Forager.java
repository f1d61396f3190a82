package org.cellcolony.ai.internal.scripted;

import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Parameter;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.policy.SeenCell;

/** Wins by numbers: eats at every chance, spreads to free seats at once, and runs from enemies. It never strikes. */
public final class Forager implements Policy {
    private static final Parameter FLEE_DISTANCE = Parameter.of("fleeDistance", 60, 0, 1e6);

    private final double fleeDistance;

    private Forager(PolicySpec spec) {
        fleeDistance = spec.get(FLEE_DISTANCE);
    }

    @Override
    public void decide(Perception cell, Intention next) {
        SeenCell enemy = cell.nearestThreat();
        if (enemy != null && enemy.distance() < fleeDistance && !(cell.canEat() && cell.isHungry())) {
            next.walkTo(2 * cell.x() - enemy.x(), 2 * cell.y() - enemy.y(), 0);
        } else if (cell.canEat()) {
            next.eat();
        } else if (cell.seat() != null) {
            Moves.enter(cell.seat(), next);
        } else if (!Moves.seekSeat(cell, next)) {
            Moves.roam(cell, next);
        }
    }

    /** Offers the policy by name. */
    public static final class Provider extends BuiltInProvider {
        public Provider() {
            super("forager", Forager::new, FLEE_DISTANCE);
        }
    }
}

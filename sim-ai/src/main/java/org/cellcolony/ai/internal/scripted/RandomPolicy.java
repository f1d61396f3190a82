package org.cellcolony.ai.internal.scripted;

import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Parameter;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;

/** The {@code random} policy: now and then it picks one of four things to do, and walks where that one is not possible. */
public final class RandomPolicy implements Policy {
    private static final Parameter CHANGE_CHANCE = Parameter.of("changeChance", 0.05, 0, 1);
    private static final Parameter WALK_DISTANCE = Parameter.of("walkDistance", 200, 0, 1e6);

    private final double changeChance;
    private final double walkDistance;

    private RandomPolicy(PolicySpec spec) {
        changeChance = spec.get(CHANGE_CHANCE);
        walkDistance = spec.get(WALK_DISTANCE);
    }

    @Override
    public void decide(Perception cell, Intention next) {
        if (!cell.isIdle() && !cell.hasArrived() && cell.random() >= changeChance) {
            return;
        }
        int choice = (int) (4 * cell.random());
        if (choice == 0 && cell.canEat()) {
            next.eat();
        } else if (choice == 1 && cell.nearestEnemy() != null) {
            next.attack(cell.nearestEnemy());
        } else if (choice == 2 && cell.nearestBase() != null) {
            Moves.enter(cell.nearestBase(), next);
        } else {
            next.walkTo(
                    cell.x() + walkDistance * (2 * cell.random() - 1),
                    cell.y() + walkDistance * (2 * cell.random() - 1),
                    cell.radius());
        }
    }

    /** Offers the policy by name. */
    public static final class Provider extends BuiltInProvider {
        public Provider() {
            super("random", RandomPolicy::new, CHANGE_CHANCE, WALK_DISTANCE);
        }
    }
}

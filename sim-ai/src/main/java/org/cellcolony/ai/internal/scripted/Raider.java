package org.cellcolony.ai.internal.scripted;

import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Parameter;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.policy.SeenCell;

/** Wins by attack: roams in search of enemies, picks on the weakest nearby, and eats only in passing or in need. */
public final class Raider implements Policy {
    private static final Parameter FEED_AT_HUNGER = Parameter.of("feedAtHunger", 0.5, 0, 1);
    private static final Parameter FOCUS_DISTANCE = Parameter.of("focusDistance", 40, 0, 1e6);

    private final double feedAtHunger;
    private final double focusDistance;

    private Raider(PolicySpec spec) {
        feedAtHunger = spec.get(FEED_AT_HUNGER);
        focusDistance = spec.get(FOCUS_DISTANCE);
    }

    @Override
    public void decide(Perception cell, Intention next) {
        SeenCell enemy = cell.nearestEnemy();
        boolean needsFood = Moves.hunger(cell) > feedAtHunger;
        boolean isInMelee = enemy != null && enemy.distance() <= focusDistance;
        if (cell.canEat() && (needsFood || !isInMelee)) {
            next.eat();
        } else if (enemy != null && isInMelee) {
            next.attack(Moves.weakest(enemy, cell.enemiesWithin(focusDistance)));
        } else if (needsFood && !cell.hasSeat() && cell.nearestFreeBase() != null) {
            Moves.enter(cell.nearestFreeBase(), next);
        } else if (enemy != null) {
            next.attack(enemy);
        } else {
            Moves.roam(cell, next);
        }
    }

    /** Offers the policy by name. */
    public static final class Provider extends BuiltInProvider {
        public Provider() {
            super("raider", Raider::new, FEED_AT_HUNGER, FOCUS_DISTANCE);
        }
    }
}

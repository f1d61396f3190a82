package org.cellcolony.ai.internal.scripted;

import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.SeenCell;

/** The mind of the original game: eat when it can, seek food when hungry, fight on sight, and otherwise patrol. */
public final class Classic implements Policy {
    @Override
    public void decide(Perception cell, Intention next) {
        if (cell.hasArrived()) {
            next.idle();
        } else if (cell.canEat() && (cell.isIdle() || cell.isHungry())) {
            next.eat();
        } else if (!(cell.isHungry() && !cell.hasSeat() && Moves.seekSeat(cell, next))) {
            fightOrPatrol(cell, next);
        }
    }

    private static void fightOrPatrol(Perception cell, Intention next) {
        SeenCell enemy = cell.nearestEnemy();
        if (enemy != null) {
            next.attack(enemy);
        } else if (cell.hasSeat() && cell.isIdle()) {
            next.patrol();
        }
    }

    /** Offers the policy by name. */
    public static final class Provider extends BuiltInProvider {
        public Provider() {
            super("classic", spec -> new Classic());
        }
    }
}

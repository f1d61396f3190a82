package org.cellcolony.ai.internal.scripted;

import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Parameter;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.policy.SeenCell;
import org.cellcolony.policy.SeenObjective;

/** Plays for objectives: fights whoever is near, grows to a band, and marches on the nearest one that it does not hold. */
public final class Conqueror implements Policy {
    private static final Parameter BAND_SIZE = Parameter.of("bandSize", 12, 1, 1e6);
    private static final Parameter FIGHT_DISTANCE = Parameter.of("fightDistance", 150, 0, 1e6);

    private static final double BAND_DISTANCE = 200;

    /** The float of memory that is 1 once the cell has set out. It does not turn back when its band thins. */
    private static final int HAS_SET_OUT = 0;

    private final double bandSize;
    private final double fightDistance;

    private Conqueror(PolicySpec spec) {
        bandSize = spec.get(BAND_SIZE);
        fightDistance = spec.get(FIGHT_DISTANCE);
    }

    @Override
    public void decide(Perception cell, Intention next) {
        SeenCell enemy = cell.nearestEnemy();
        boolean isInBattle = enemy != null && enemy.distance() <= fightDistance;
        SeenObjective objective = hasSetOut(cell, next) ? Moves.nearestToTake(cell) : null;
        if (cell.canEat() && (cell.isHungry() || !isInBattle)) {
            next.eat();
        } else if (enemy != null && isInBattle) {
            next.attack(enemy);
        } else if (objective != null && (!cell.isHungry() || cell.nearestFreeBase() == null)) {
            next.walkTo(objective.x(), objective.y(), objective.radius() / 2);
        } else if (cell.seat() != null) {
            Moves.enter(cell.seat(), next);
        } else if (!Moves.seekSeat(cell, next)) {
            next.remember(HAS_SET_OUT, 1);
            Moves.roam(cell, next);
        }
    }

    private boolean hasSetOut(Perception cell, Intention next) {
        // Those with a seat stay at home and breed.
        if (cell.memory(HAS_SET_OUT) == 0
                && !cell.hasSeat()
                && cell.alliesWithin(BAND_DISTANCE).size() + 1 >= bandSize) {
            next.remember(HAS_SET_OUT, 1);
        }
        return cell.memory(HAS_SET_OUT) != 0;
    }

    /** Offers the policy by name. */
    public static final class Provider extends BuiltInProvider {
        public Provider() {
            super("conqueror", Conqueror::new, BAND_SIZE, FIGHT_DISTANCE);
        }
    }
}

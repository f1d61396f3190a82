package org.cellcolony.ai.learn;

import java.util.List;
import org.cellcolony.ai.internal.scripted.Moves;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.SeenCell;
import org.cellcolony.policy.SeenFood;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;

/** The things that an observation reports and an action aims at, so that the two agree. */
final class Targets {
    /** In radii of the cell that looks. */
    static final double TOUCHING = 5;

    static final double NEAR = 15;

    private Targets() {}

    static @Nullable SeenFood otherFreeBase(Perception cell) {
        SeenFood nearest = cell.nearestFreeBase();
        SeenFood seat = cell.seat();
        if (nearest == null || seat == null || nearest.id() != seat.id()) {
            return nearest;
        }
        List<SeenFood> bases = cell.basesWithin(cell.trait(Trait.FOOD_SIGHT));
        for (int index = 0; index < bases.size(); index++) {
            SeenFood base = bases.get(index);
            if (base.id() != seat.id()
                    && base.freeSeats() > 0
                    && base.worth() > 0
                    && cell.canReach(base.x(), base.y())) {
                return base;
            }
        }
        return null;
    }

    static @Nullable SeenCell weakestEnemy(Perception cell) {
        SeenCell nearest = cell.nearestEnemy();
        return nearest == null ? null : Moves.weakest(nearest, cell.enemiesWithin(TOUCHING * cell.radius()));
    }
}

package org.cellcolony.ai.internal.senses;

import java.util.List;
import java.util.SplittableRandom;
import org.cellcolony.ai.internal.scripted.Moves;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.SeenCell;
import org.cellcolony.policy.SeenFood;
import org.cellcolony.policy.SeenObjective;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;

/** The things that an observation reports and an action aims at, so that the two agree. */
public final class Targets {
    /** In radii of the cell that looks. */
    public static final double TOUCHING = 5;

    public static final double NEAR = 15;

    private Targets() {}

    public static @Nullable SeenFood otherFreeBase(Perception cell) {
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

    public static @Nullable SeenCell weakestEnemy(Perception cell) {
        SeenCell nearest = cell.nearestEnemy();
        return nearest == null ? null : Moves.weakest(nearest, cell.enemiesWithin(TOUCHING * cell.radius()));
    }

    /** The nearest enemy, or for prey that may attack nobody, what it should flee. */
    public static @Nullable SeenCell enemyOrThreat(Perception cell) {
        SeenCell enemy = cell.nearestEnemy();
        return enemy != null ? enemy : cell.nearestThreat();
    }

    /** The nearest enemy that is not neutral. */
    public static @Nullable SeenCell nearestRival(Perception cell) {
        SeenCell nearest = cell.nearestEnemy();
        if (nearest == null || !nearest.isNeutral()) {
            return nearest;
        }
        List<SeenCell> enemies = cell.enemiesWithin(cell.trait(Trait.ENEMY_SIGHT));
        for (int index = 0; index < enemies.size(); index++) {
            if (!enemies.get(index).isNeutral()) {
                return enemies.get(index);
            }
        }
        return null;
    }

    /**
     * A base with a free seat, other than the cell's own, drawn by lot. Near and roomy ones are likelier. A cell draws the same
     * lots all its life, so it keeps to its choice, and a crowd spreads out.
     */
    public static @Nullable SeenFood drawnBase(Perception cell) {
        SeenFood seat = cell.seat();
        long own = seat == null ? -1 : seat.id();
        List<SeenFood> bases = cell.basesWithin(cell.trait(Trait.FOOD_SIGHT));
        SeenFood best = null;
        double highest = 0;
        for (int index = 0; index < bases.size(); index++) {
            SeenFood base = bases.get(index);
            double way = base.distance() + base.radius();
            double appeal = lot(cell, base.id()) * Math.min(base.freeSeats(), base.amount()) * base.worth() / way;
            if (appeal > highest && base.id() != own && cell.canReach(base.x(), base.y())) {
                best = base;
                highest = appeal;
            }
        }
        return best;
    }

    /** An objective that the cell can reach and its team does not hold, drawn in the same way. Near ones are likelier. */
    public static @Nullable SeenObjective drawnObjective(Perception cell) {
        List<SeenObjective> objectives = cell.objectives();
        SeenObjective best = null;
        double highest = 0;
        for (int index = 0; index < objectives.size(); index++) {
            SeenObjective objective = objectives.get(index);
            double appeal = lot(cell, -1 - objective.id()) / (objective.distance() + 3 * objective.radius());
            if (appeal > highest && !objective.isOurs() && cell.canReach(objective.x(), objective.y())) {
                best = objective;
                highest = appeal;
            }
        }
        return best;
    }

    /** From 0 to 1, and the same all of the cell's life. The subject is a base's id, or a negative number for an objective. */
    public static double lot(Perception cell, long subject) {
        return new SplittableRandom(cell.id() << Integer.SIZE ^ subject).nextDouble();
    }
}

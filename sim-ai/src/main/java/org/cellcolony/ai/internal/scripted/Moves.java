package org.cellcolony.ai.internal.scripted;

import java.util.List;
import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.SeenCell;
import org.cellcolony.policy.SeenFood;
import org.cellcolony.policy.SeenObjective;
import org.cellcolony.rules.Activity;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;

/** Steps that the scripted policies and the learned actions share. */
public final class Moves {
    private static final double ARRIVAL_IN_BASE_RADII = 2.0 / 3;

    private Moves() {}

    /** Walks well into a base, so that a push does not cost the seat. */
    public static void enter(SeenFood base, Intention next) {
        next.walkTo(base, arrivalAt(base));
    }

    static double arrivalAt(SeenFood base) {
        return ARRIVAL_IN_BASE_RADII * base.radius();
    }

    /** Heads for the nearest free seat, and returns false if there is none in sight. */
    public static boolean seekSeat(Perception cell, Intention next) {
        SeenFood base = cell.nearestFreeBase();
        if (base != null) {
            enter(base, next);
        }
        return base != null;
    }

    /** Keeps to a walk that is under way, or else picks a point of the world at random. */
    public static void roam(Perception cell, Intention next) {
        if (cell.activity() != Activity.WALK_TO_POINT || cell.hasArrived()) {
            next.walkTo(cell.random() * cell.worldWidth(), cell.random() * cell.worldHeight(), 4 * cell.radius());
        }
    }

    /** How far the cell is toward starving, from 0 to 1. */
    public static double hunger(Perception cell) {
        return cell.secondsUnfed() / cell.trait(Trait.STARVE_AFTER);
    }

    /** The one with the least health, and of equals the nearest. */
    public static SeenCell weakest(SeenCell nearest, List<SeenCell> enemies) {
        SeenCell weakest = nearest;
        for (int index = 0; index < enemies.size(); index++) {
            if (enemies.get(index).health() < weakest.health()) {
                weakest = enemies.get(index);
            }
        }
        return weakest;
    }

    /** The nearest objective that the cell can reach and its colony does not hold. */
    public static @Nullable SeenObjective nearestToTake(Perception cell) {
        List<SeenObjective> objectives = cell.objectives();
        SeenObjective nearest = null;
        for (int index = 0; index < objectives.size(); index++) {
            SeenObjective objective = objectives.get(index);
            if (!objective.isOurs()
                    && (nearest == null || objective.distance() < nearest.distance())
                    && cell.canReach(objective.x(), objective.y())) {
                nearest = objective;
            }
        }
        return nearest;
    }
}

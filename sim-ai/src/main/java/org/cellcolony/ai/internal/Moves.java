package org.cellcolony.ai.internal;

import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.SeenFood;
import org.cellcolony.rules.Activity;
import org.cellcolony.rules.Trait;

/** Steps that the scripted policies share. */
final class Moves {
    private static final double ARRIVAL_IN_BASE_RADII = 2.0 / 3;

    private Moves() {}

    /** Walks well into a base, so that a push does not cost the seat. */
    static void enter(SeenFood base, Intention next) {
        next.walkTo(base, ARRIVAL_IN_BASE_RADII * base.radius());
    }

    /** Heads for the nearest free seat, and returns false if there is none in sight. */
    static boolean seekSeat(Perception cell, Intention next) {
        SeenFood base = cell.nearestFreeBase();
        if (base != null) {
            enter(base, next);
        }
        return base != null;
    }

    /** Keeps to a walk that is under way, or else picks a point of the world at random. */
    static void roam(Perception cell, Intention next) {
        if (cell.activity() != Activity.WALK_TO_POINT || cell.hasArrived()) {
            next.walkTo(cell.random() * cell.worldWidth(), cell.random() * cell.worldHeight(), 4 * cell.radius());
        }
    }

    /** How far the cell is toward starving, from 0 to 1. */
    static double hunger(Perception cell) {
        return cell.secondsUnfed() / cell.trait(Trait.STARVE_AFTER);
    }
}

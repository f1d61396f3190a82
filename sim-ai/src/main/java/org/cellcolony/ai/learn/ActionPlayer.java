package org.cellcolony.ai.learn;

import org.cellcolony.ai.internal.scripted.Moves;
import org.cellcolony.ai.internal.senses.Bearing;
import org.cellcolony.ai.internal.senses.Targets;
import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Seen;
import org.cellcolony.policy.SeenCell;
import org.cellcolony.policy.SeenFood;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;

/** Turns a cell's standing action into its intention, tick by tick. */
final class ActionPlayer {
    /** Far enough that no walk ends before the next decision. */
    private static final double STRIDE_SECONDS = 2;

    /** A guard is near if the two could meet within this time, which is one default interval. */
    private static final double GUARD_SECONDS = 0.5;

    private ActionPlayer() {}

    /** The controls of one cell's standing action. */
    interface Controls {
        float get(Perception cell, int control);
    }

    /** An action that is not new looks for a target only once the cell has nothing left to do. */
    static void follow(Layout layout, int action, Controls controls, boolean isNew, Perception cell, Intention next) {
        Choice choice = layout.actionSet.choice(action);
        if (isNew && layout.actionSet.hasSignal()) {
            next.show(controls.get(cell, layout.controls - 1));
        }
        if (choice == Choice.FEED && cell.canEat()) {
            next.eat();
        } else if ((isNew || (choice != Choice.STAY && cell.isIdle())) && !start(choice, controls, cell, next)) {
            next.idle();
        }
    }

    /** Returns false if there is nothing to do. */
    private static boolean start(Choice choice, Controls controls, Perception cell, Intention next) {
        return switch (choice) {
            case STAY -> false;
            case FEED -> enter(cell.seat(), next);
            case GO_TO_BASE -> enter(cell.nearestBase(), next);
            case GO_TO_FREE_BASE -> enter(Targets.otherFreeBase(cell), next);
            case ATTACK_NEAREST -> attack(cell.nearestEnemy(), next);
            case ATTACK_WEAKEST -> attack(Targets.weakestEnemy(cell), next);
            case FLEE -> flee(cell, next);
            case JOIN_ALLY -> approach(cell.nearestAlly(), 4, next);
            case GO_TO_OBJECTIVE -> approach(Moves.nearestToTake(cell), 0.5, next);
            case EXPLORE -> {
                Moves.roam(cell, next);
                yield true;
            }
            case FORWARD -> stride(cell, 1, 0, next);
            case LEFT -> stride(cell, 0, 1, next);
            case BACK -> stride(cell, -1, 0, next);
            case RIGHT -> stride(cell, 0, -1, next);
            case ATTACK_RIVAL -> attack(Targets.nearestRival(cell), next);
            case GO_TO_DRAWN_BASE -> enter(Targets.drawnBase(cell), next);
            case CLAIM_OBJECTIVE ->
                isGuardNear(cell) ? flee(cell, next) : approach(Targets.drawnObjective(cell), 0.5, next);
            case HEAD -> head(cell, controls.get(cell, 0), controls.get(cell, 1), next);
        };
    }

    private static boolean enter(@Nullable SeenFood base, Intention next) {
        if (base != null) {
            Moves.enter(base, next);
        }
        return base != null;
    }

    private static boolean attack(@Nullable SeenCell enemy, Intention next) {
        if (enemy != null) {
            next.attack(enemy);
        }
        return enemy != null;
    }

    private static boolean approach(@Nullable Seen target, double arrivalInItsRadii, Intention next) {
        if (target != null) {
            next.walkTo(target.x(), target.y(), arrivalInItsRadii * target.radius());
        }
        return target != null;
    }

    private static boolean flee(Perception cell, Intention next) {
        SeenCell enemy = cell.nearestThreat();
        if (enemy == null || enemy.distance() == 0) {
            return false;
        }
        return walk(cell, (cell.x() - enemy.x()) / enemy.distance(), (cell.y() - enemy.y()) / enemy.distance(), next);
    }

    /** A neutral cell that gives chase leaves its objective unguarded. */
    private static boolean isGuardNear(Perception cell) {
        SeenCell threat = cell.nearestThreat();
        return threat != null
                && threat.isNeutral()
                && threat.distance()
                        < threat.radius()
                                + threat.trait(Trait.ATTACK_RANGE)
                                + cell.radius()
                                + GUARD_SECONDS * (threat.trait(Trait.SPEED) + cell.trait(Trait.SPEED));
    }

    /** Only the direction counts. */
    private static boolean head(Perception cell, double forward, double left, Intention next) {
        double length = Math.sqrt(forward * forward + left * left);
        return length > 0 && stride(cell, forward / length, left / length, next);
    }

    private static boolean stride(Perception cell, double forward, double left, Intention next) {
        Bearing bearing = Bearing.of(cell);
        return walk(cell, bearing.worldX(forward, left), bearing.worldY(forward, left), next);
    }

    private static boolean walk(Perception cell, double unitX, double unitY, Intention next) {
        double length = STRIDE_SECONDS * cell.trait(Trait.SPEED);
        next.walkTo(cell.x() + length * unitX, cell.y() + length * unitY, 0);
        return true;
    }
}

package org.cellcolony.ai.learn;

import org.cellcolony.ai.internal.scripted.Moves;
import org.cellcolony.ai.internal.senses.Targets;
import org.cellcolony.policy.Perception;
import org.jspecify.annotations.Nullable;

/** Each thing that any {@link ActionSet} lets a cell choose. The first are those of {@link Action}, in its order. */
enum Choice {
    STAY,
    FEED,
    GO_TO_BASE,
    GO_TO_FREE_BASE,
    ATTACK_NEAREST,
    ATTACK_WEAKEST,
    FLEE,
    JOIN_ALLY,
    GO_TO_OBJECTIVE,
    EXPLORE,
    FORWARD,
    LEFT,
    BACK,
    RIGHT,
    ATTACK_RIVAL,
    GO_TO_DRAWN_BASE,
    CLAIM_OBJECTIVE,
    HEAD;

    /** The feature of a built-in observer that is 1 where the choice is legal. Null if it always is. */
    @Nullable
    String requiredFeature() {
        return switch (this) {
            case FEED -> "hasSeat";
            case GO_TO_BASE -> "base.seen";
            case GO_TO_FREE_BASE -> "freeBase.seen";
            case ATTACK_NEAREST, ATTACK_WEAKEST, FLEE -> "enemy.seen";
            case JOIN_ALLY -> "ally.seen";
            case GO_TO_OBJECTIVE -> "objective.seen";
            case ATTACK_RIVAL -> "rival.seen";
            case GO_TO_DRAWN_BASE -> "drawnBase.seen";
            case CLAIM_OBJECTIVE -> "drawnObjective.seen";
            case STAY, EXPLORE, FORWARD, LEFT, BACK, RIGHT, HEAD -> null;
        };
    }

    /** What that feature says, for an observer that lacks it. */
    boolean isLegal(Perception cell) {
        return switch (this) {
            case FEED -> cell.hasSeat();
            case GO_TO_BASE -> cell.nearestBase() != null;
            case GO_TO_FREE_BASE -> Targets.otherFreeBase(cell) != null;
            case ATTACK_NEAREST, ATTACK_WEAKEST, FLEE -> Targets.enemyOrThreat(cell) != null;
            case JOIN_ALLY -> cell.nearestAlly() != null;
            case GO_TO_OBJECTIVE -> Moves.nearestToTake(cell) != null;
            case ATTACK_RIVAL -> Targets.nearestRival(cell) != null;
            case GO_TO_DRAWN_BASE -> Targets.drawnBase(cell) != null;
            case CLAIM_OBJECTIVE -> Targets.drawnObjective(cell) != null;
            case STAY, EXPLORE, FORWARD, LEFT, BACK, RIGHT, HEAD -> true;
        };
    }
}

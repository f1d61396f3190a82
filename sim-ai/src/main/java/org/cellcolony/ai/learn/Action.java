package org.cellcolony.ai.learn;

import java.util.List;
import java.util.OptionalInt;
import org.cellcolony.error.InvalidInputException;

/**
 * What a learned policy can tell a cell to do until its next decision, in every {@link ActionSet}. An action's number is its {@link #index}, which
 * never changes within an {@link Observation#VERSION}. An action that is not legal counts as {@link #STAY}.
 */
public enum Action {
    /** Stand still. */
    STAY,
    /** Keep well inside the base where the cell has a seat, and eat at every chance. */
    FEED,
    /** Walk into the nearest base. */
    GO_TO_BASE,
    /** Walk into the nearest base with a free seat, other than the cell's own. */
    GO_TO_FREE_BASE,
    /** Attack the nearest enemy. */
    ATTACK_NEAREST,
    /** Attack the weakest enemy that is near, or else the nearest. */
    ATTACK_WEAKEST,
    /** Walk straight away from the nearest enemy. */
    FLEE,
    /** Walk to the nearest ally. */
    JOIN_ALLY,
    /** Walk to the nearest objective that the colony does not hold. */
    GO_TO_OBJECTIVE,
    /** Go on with a walk, or else start one to a random point of the world. */
    EXPLORE,
    /** Walk toward the world's centre. */
    FORWARD,
    /** Walk a quarter turn from forward, the way that turns +x into +y. */
    LEFT,
    /** Walk away from the world's centre. */
    BACK,
    /** Walk the opposite way to left. */
    RIGHT;

    /** The number of actions. */
    public static final int COUNT = values().length;

    private static final List<Action> ALL = List.of(values());

    private final int requiredFeature;

    Action() {
        String feature = Choice.valueOf(name()).requiredFeature();
        requiredFeature = feature == null ? -1 : Observation.features().indexOf(feature);
    }

    /** The action with this number. */
    public static Action of(int index) {
        if (index < 0 || index >= COUNT) {
            throw new InvalidInputException("there is no action " + index + "; give one from 0 to " + (COUNT - 1));
        }
        return ALL.get(index);
    }

    /** The legal action with the highest of a row of {@link #COUNT} scores. The first wins a tie, and NaN never wins. */
    public static Action best(float[] scores, int scoreOffset, float[] observations, int observationOffset) {
        Action best = STAY;
        float highest = Float.NEGATIVE_INFINITY;
        for (int index = 0; index < COUNT; index++) {
            if (scores[scoreOffset + index] > highest && ALL.get(index).isLegal(observations, observationOffset)) {
                best = ALL.get(index);
                highest = scores[scoreOffset + index];
            }
        }
        return best;
    }

    /** The action's number, from 0. */
    @SuppressWarnings("EnumOrdinal")
    public int index() {
        return ordinal();
    }

    /** The place in an observation that is 1 where this action is legal, and else 0. Empty if it always is. */
    public OptionalInt requiredFeature() {
        return requiredFeature < 0 ? OptionalInt.empty() : OptionalInt.of(requiredFeature);
    }

    /** Whether the cell whose observation starts at the offset can take this action. */
    public boolean isLegal(float[] observations, int offset) {
        return requiredFeature < 0 || observations[offset + requiredFeature] > 0;
    }
}

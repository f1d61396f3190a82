package org.cellcolony.ai.learn;

import org.cellcolony.ai.observe.Observer;
import org.cellcolony.ai.observe.Observers;
import org.cellcolony.policy.Policy;

/** Scores the actions of many cells at once. It must be safe for several threads, and keep no state between calls. */
@FunctionalInterface
public interface Model {
    /** The ticks from one decision to the next, unless a model or an environment says otherwise. */
    int DEFAULT_INTERVAL = 10;

    /**
     * Fills a row of scores for each of the first {@code count} rows of observations. Both arrays may be longer. By default the
     * rows have {@link Observation#SIZE} and {@link Action#COUNT} floats. With another {@link #actionSet}, a row has a score
     * for each action, and then the value of each control.
     */
    void score(int count, float[] observations, float[] scores);

    /**
     * What a policy calls. A recurrent model overrides it, and replaces each cell's row of {@link #stateSize} floats.
     *
     * @since 0.2.0
     */
    default void score(int count, float[] observations, float[] scores, float[] states) {
        score(count, observations, scores);
    }

    /**
     * The floats that the world keeps for each cell from one decision to the next. A newborn's are zeros.
     *
     * @since 0.2.0
     */
    default int stateSize() {
        return 0;
    }

    /**
     * What it was trained to see.
     *
     * @since 0.2.0
     */
    default Observer observer() {
        return Observers.basic();
    }

    /**
     * What it was trained to do.
     *
     * @since 0.2.0
     */
    default ActionSet actionSet() {
        return ActionSet.basic();
    }

    /**
     * The policy in which each cell takes its legal action with the highest score, with the timing of an {@link
     * Environment}. It uses the first three floats of a cell's memory, and one more for each control.
     *
     * @param interval the ticks from one decision to the next
     */
    default Policy asPolicy(int interval) {
        return new ModelPolicy(this, interval);
    }
}

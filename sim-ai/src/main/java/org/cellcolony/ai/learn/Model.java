package org.cellcolony.ai.learn;

import org.cellcolony.policy.Policy;

/** Scores the actions of many cells at once. It must be safe for several threads, and keep no state between calls. */
@FunctionalInterface
public interface Model {
    /** The ticks from one decision to the next, unless a model or an environment says otherwise. */
    int DEFAULT_INTERVAL = 10;

    /**
     * Fills a row of {@link Action#COUNT} scores for each of the first {@code count} rows of {@link Observation#SIZE}
     * floats. Both arrays may be longer.
     */
    void score(int count, float[] observations, float[] scores);

    /**
     * The policy in which each cell takes its legal action with the highest score, with the timing of an {@link
     * Environment}. It uses the first three floats of a cell's memory.
     *
     * @param interval the ticks from one decision to the next
     */
    default Policy asPolicy(int interval) {
        return new ModelPolicy(this, interval);
    }
}

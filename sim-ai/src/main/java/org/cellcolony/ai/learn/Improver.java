package org.cellcolony.ai.learn;

import org.hipparchus.random.RandomGenerator;

/** One {@link TrainingMethod}. All that lasts from one generation to the next is in the checkpoint. */
interface Improver {
    Network untrained(Layout layout, int interval, RandomGenerator random);

    /** Plays the generation with this number, from 1. */
    Improvement improve(Checkpoint state, int generation, RandomGenerator random);
}

package org.cellcolony.ai.learn;

import java.util.List;
import org.hipparchus.random.RandomGenerator;

/** One {@link TrainingMethod}. All that lasts from one generation to the next is in the checkpoint. */
interface Improver {
    /** Takes the {@link Checkpoint#optimiser} that goes with the network. */
    @SuppressWarnings("ArrayRecordComponent") // Results are never compared.
    record Result(Network next, float[] optimiser, List<TrainingGame> games) {}

    Network untrained(Layout layout, int interval, RandomGenerator random);

    /** Plays the generation with this number, from 1. */
    Result improve(Checkpoint state, int generation, RandomGenerator random);
}

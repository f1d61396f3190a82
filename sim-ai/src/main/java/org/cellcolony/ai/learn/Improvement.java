package org.cellcolony.ai.learn;

import java.util.List;

/** What one generation gives, with the {@link Checkpoint#optimiser} that goes with the network. */
@SuppressWarnings("ArrayRecordComponent") // Improvements are never compared.
record Improvement(Network next, float[] optimiser, List<TrainingGame> games) {}

package org.cellcolony.ai.learn;

import java.util.List;
import org.cellcolony.ai.observe.Observers;
import org.cellcolony.policy.Perception;

/**
 * Observation version 1: what a cell can see, as {@link #SIZE} floats from -1 to 1. It is the observer {@link Observers#basic},
 * which a learner has unless it asks for another.
 */
public final class Observation {
    /** Covers the features and the {@link Action actions}. A model that names no observer was trained on it. */
    public static final int VERSION = 1;

    /** The floats in one observation. */
    public static final int SIZE = features().size();

    private Observation() {}

    /** The name of each float, in order. */
    public static List<String> features() {
        return Observers.basic().features();
    }

    /** Writes one cell's observation, from the offset on. */
    public static void write(Perception cell, float[] observations, int offset) {
        Observers.basic().write(cell, observations, offset);
    }
}

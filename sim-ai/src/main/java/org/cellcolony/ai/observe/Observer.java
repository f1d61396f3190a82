package org.cellcolony.ai.observe;

import java.util.List;
import org.cellcolony.policy.Perception;

/**
 * Turns what a cell can see into a row of floats for a learner. A model's file names its observer, so an observer with a new
 * name or version voids no trained model. {@link Observers} has the built-in ones.
 *
 * <p>Like a policy, it holds no state and may be called from several threads. For a model's file to find an observer of your
 * own by name, offer it through {@link java.util.ServiceLoader}.
 *
 * @since 0.2.0
 */
public interface Observer {
    /** A name with a version, such as {@code acme.scent-v1}. Yours needs a dot, since names without one are kept for built-in observers. Raise the version whenever a float changes its meaning. */
    String name();

    /** The name of each float, in order. No two are equal. */
    List<String> features();

    /** Writes one float for each feature, from the offset on. They start as zeros, and must be finite. */
    void write(Perception cell, float[] observations, int offset);

    /** The floats as a table or a grid: the length of each axis, with the last one running fastest. By default there is one. */
    default List<Integer> shape() {
        return List.of(features().size());
    }

    /** The observers whose rows make up this one's, in order. By default, just itself. */
    default List<Observer> parts() {
        return List.of(this);
    }
}

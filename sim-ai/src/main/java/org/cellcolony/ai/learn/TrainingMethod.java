package org.cellcolony.ai.learn;

/**
 * How a {@link Trainer} improves its network. docs/training.md describes both.
 *
 * @since 0.2.0
 */
public enum TrainingMethod {
    /** An evolution strategy on the outcomes of whole games, with 8 hidden units. It is quick on one scenario. */
    EVOLUTION,
    /** Proximal policy optimisation on each cell's own rewards, with 64 hidden units. It gets further with a long training. */
    PPO
}

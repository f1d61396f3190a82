package org.cellcolony.policy;

/**
 * A policy that decides for a whole colony in one call, as a neural network wants to. Each tick, every cell that is
 * due is observed into a row of one array, in the order of ids; {@link #decideAll} turns the rows into actions; and each
 * cell then acts on its row.
 *
 * <p>The arrays belong to the world and are reused. They may be longer than the rows in use, which start as zeros.
 */
public interface BatchPolicy extends Policy {
    /**
     * The greatest {@link #stateSize}.
     *
     * @since 0.2.0
     */
    int MOST_STATE = 4096;

    /** The floats in one cell's observation. */
    int observationSize();

    /** The floats in one cell's action. */
    int actionSize();

    /** Writes one cell's observation, from the offset on. */
    void observe(Perception cell, float[] observations, int offset);

    /** Fills a row of {@code actions} for each of the first {@code count} rows of {@code observations}. */
    void decideAll(int count, float[] observations, float[] actions);

    /**
     * The floats that a recurrent policy carries from one of a cell's batches to the next. They are part of the world, so
     * forks and snapshots have them. A newborn's are zeros.
     *
     * @since 0.2.0
     */
    default int stateSize() {
        return 0;
    }

    /**
     * What a world calls. A recurrent policy overrides it, and replaces each cell's row of {@link #stateSize} floats.
     *
     * @since 0.2.0
     */
    default void decideAll(int count, float[] observations, float[] actions, float[] states) {
        decideAll(count, observations, actions);
    }

    /** Turns one cell's action, from the offset on, into its intention. */
    void act(Perception cell, float[] actions, int offset, Intention next);

    /** Whether this tick has a batch. In one that has none, each cell that is due gets {@link #carryOn}. */
    default boolean hasBatchAt(long tick) {
        return true;
    }

    /** Forms one cell's intention in a tick that has no batch. By default the cell keeps the one it has. */
    default void carryOn(Perception cell, Intention next) {}

    /** Whether resting cells are in a batch too. Of all that such a cell asks for, only its memory and signals take effect. */
    default boolean batchesRestingCells() {
        return false;
    }

    /** A batch of one, for a policy that delegates to this one. A world does not call it. */
    @Override
    default void decide(Perception cell, Intention next) {
        if (stateSize() > 0) {
            throw new IllegalStateException(
                    "a recurrent policy has to play a whole colony, and cannot be delegated to");
        }
        if (!hasBatchAt(cell.tick())) {
            carryOn(cell, next);
            return;
        }
        float[] observation = new float[observationSize()];
        float[] action = new float[actionSize()];
        observe(cell, observation, 0);
        decideAll(1, observation, action);
        act(cell, action, 0, next);
    }

    @Override
    default BatchPolicy named(PolicySpec spec) {
        return new NamedPolicy.Batch(this, spec);
    }

    /**
     * One policy decides for a whole batch, so its parameters cannot be genes, and it keeps no provider.
     *
     * @since 0.2.0
     */
    @Override
    default BatchPolicy madeBy(PolicyProvider provider, PolicySpec spec) {
        return named(spec);
    }
}

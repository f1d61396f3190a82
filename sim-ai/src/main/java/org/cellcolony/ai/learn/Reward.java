package org.cellcolony.ai.learn;

/** What an {@link Environment} can pay for. Each has a weight, which {@link EnvironmentBuilder#reward} sets. */
public enum Reward {
    /** To a cell, for each of its meals. */
    MEAL(0.3),
    /** To a cell, when it splits. */
    SPLIT(1),
    /** To a cell, when it is killed, starves or dies of age. A split is not a death. */
    DEATH(-1),
    /** To a cell, for each unit of health that its blows take. */
    DAMAGE_DEALT(0.025),
    /** To a cell, for each unit of health that it loses. */
    DAMAGE_TAKEN(0),
    /** To the colony, for each cell that it gains; a loss counts as a negative gain. */
    GROWTH(0.01),
    /** To the colony, for each cell that its rivals gain. */
    RIVAL_GROWTH(-0.01),
    /** To the colony, when it wins. */
    WIN(1),
    /** To the colony, when it dies out or another wins. */
    LOSS(-1),
    /** To each cell, as a share of its colony's reward. */
    COLONY_SHARE(0),
    /**
     * To a cell, for the health that its blows take from rivals, in whole cells: a kill from full health counts as 1. Neutral cells count for nothing.
     *
     * @since 0.2.0
     */
    RIVAL_DAMAGE(0),
    /**
     * To a cell, when it takes an objective.
     *
     * @since 0.2.0
     */
    CAPTURE(0);

    static final int COUNT = values().length;

    private final double defaultWeight;

    Reward(double defaultWeight) {
        this.defaultWeight = defaultWeight;
    }

    /** The weight where none is set. */
    public double defaultWeight() {
        return defaultWeight;
    }

    /**
     * Whether it goes to the colony, and not to a cell.
     *
     * @since 0.2.0
     */
    public boolean isPaidToColony() {
        return this == GROWTH || this == RIVAL_GROWTH || this == WIN || this == LOSS;
    }

    /**
     * Its place in a row of {@link Buffers#cellTerms} or {@link Buffers#colonyTerms}.
     *
     * @since 0.2.0
     */
    @SuppressWarnings("EnumOrdinal")
    public int index() {
        return ordinal();
    }
}

package org.cellcolony.ai.learn;

/** One point of a learning curve: how the trial networks of a generation did. The trained one tends to do better. */
public final class Generation {
    private final int number;
    private final double score;
    private final double fitness;
    private final int rulesVersion;

    Generation(int number, double score, double fitness, int rulesVersion) {
        this.number = number;
        this.score = score;
        this.fitness = fitness;
        this.rulesVersion = rulesVersion;
    }

    /** From 1. */
    public int number() {
        return number;
    }

    /** The share of games won, with a draw as half. */
    public double score() {
        return score;
    }

    /** The mean of what training raises: mostly the colony's share of all cells, from 0 to 1. */
    public double fitness() {
        return fitness;
    }

    /**
     * The {@linkplain org.cellcolony.World#rulesVersion() version of the rules} under which its games were played.
     *
     * @since 0.2.0
     */
    public int rulesVersion() {
        return rulesVersion;
    }
}

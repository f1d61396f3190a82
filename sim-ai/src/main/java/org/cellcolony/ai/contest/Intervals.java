package org.cellcolony.ai.contest;

import org.hipparchus.stat.StatUtils;

/** Intervals for scores, which lie between 0 and 1. */
final class Intervals {
    /** The normal quantile that leaves 2.5% in each tail. */
    private static final double Z = 1.959963984540054;

    private Intervals() {}

    /**
     * Wilson's interval, with one trial for each seed. No score varies more than a coin of the same mean, so this holds
     * with draws, and however alike the games of one seed are. Hipparchus offers it for whole wins only.
     */
    static Estimate ofScores(double[] bySeed) {
        int seeds = bySeed.length;
        double mean = StatUtils.sum(bySeed) / seeds;
        double pull = Z * Z / seeds;
        double centre = (mean + pull / 2) / (1 + pull);
        double reach = Z * Math.sqrt((mean * (1 - mean) + pull / 4) / seeds) / (1 + pull);
        return new Estimate(mean, Math.max(0, centre - reach), Math.min(1, centre + reach));
    }
}

package org.cellcolony.ai.contest;

import java.util.Arrays;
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

    /**
     * Bonett and Price's interval for paired results. One imagined seed won and one lost keep it open when all the real
     * seeds agree.
     */
    static Estimate ofGain(double[] before, double[] after) {
        double[] gains = new double[before.length];
        Arrays.setAll(gains, seed -> after[seed] - before[seed]);
        double padded = gains.length + 2;
        double centre = StatUtils.sum(gains) / padded;
        double reach = Z * Math.sqrt(((StatUtils.sumSq(gains) + 2) / padded - centre * centre) / padded);
        return new Estimate(
                StatUtils.sum(gains) / gains.length, Math.max(-1, centre - reach), Math.min(1, centre + reach));
    }
}

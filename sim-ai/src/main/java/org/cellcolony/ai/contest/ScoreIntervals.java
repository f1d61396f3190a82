package org.cellcolony.ai.contest;

import java.util.Arrays;
import org.cellcolony.ai.internal.Interval95;
import org.hipparchus.stat.StatUtils;

/** Intervals for scores, which lie between 0 and 1. */
final class ScoreIntervals {

    private ScoreIntervals() {}

    /**
     * Wilson's interval, with one trial for each seed. No score varies more than a coin of the same mean, so this holds
     * with draws, and however alike the games of one seed are.
     */
    static Estimate ofScores(double[] bySeed) {
        double mean = StatUtils.sum(bySeed) / bySeed.length;
        Interval95 interval = Interval95.ofShare(mean, bySeed.length);
        return new Estimate(mean, interval.low(), interval.high());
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
        double reach = Interval95.Z * Math.sqrt(((StatUtils.sumSq(gains) + 2) / padded - centre * centre) / padded);
        return new Estimate(
                StatUtils.sum(gains) / gains.length, Math.max(-1, centre - reach), Math.min(1, centre + reach));
    }
}

package org.cellcolony.ai.internal;

import org.hipparchus.distribution.continuous.NormalDistribution;
import org.hipparchus.stat.interval.BinomialProportion;
import org.hipparchus.stat.interval.ConfidenceInterval;

/** A 95% confidence interval. Hipparchus has its own elementary functions, so every machine agrees on it. */
public record Interval95(double low, double high) {
    /** Where there is too little to go by. */
    public static final Interval95 NONE = new Interval95(Double.NaN, Double.NaN);

    /** The share of a distribution that lies below the interval's upper end. */
    public static final double UPPER_TAIL = 0.975;

    /** The normal quantile at {@link #UPPER_TAIL}. */
    public static final double Z = new NormalDistribution().inverseCumulativeProbability(UPPER_TAIL);

    /** Wilson's interval for a share from 0 to 1, which need not be a whole number of the trials. */
    public static Interval95 ofShare(double share, int trials) {
        ConfidenceInterval wilson = BinomialProportion.getWilsonScoreInterval(trials, share, 0.95);
        return new Interval95(share == 0 ? 0 : wilson.getLowerBound(), share == 1 ? 1 : wilson.getUpperBound());
    }
}

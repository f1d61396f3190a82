package org.cellcolony.sweep.internal.report;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.cellcolony.ai.internal.Interval95;
import org.hipparchus.distribution.continuous.TDistribution;

/** Works out a measure's 95% confidence interval. Both ends are NaN where there are too few observations. */
final class MeasureIntervals {

    /** Fewer differences can all be equal by chance, which would give an interval of no width. */
    private static final int FEWEST_AGREEING = 6;

    /** A variance that rests on fewer, as that of a rare event may, gives intervals that are far too narrow. */
    private static final int FEWEST_EFFECTIVE_DRAWS = 30;

    /** Numbers this near, for their size, were due to be equal. */
    private static final double ROUNDING = 1e-9;

    /** By the degrees of freedom. Each takes a numerical search. */
    private final Map<Long, Double> tQuantiles = new HashMap<>();

    Interval95 of(RunMeasure measure, MeanStatistics statistics) {
        if (measure.isShare()) {
            return wilson(statistics);
        }
        Interval95 interval = student(statistics);
        boolean isAmount = measure.kind() == RunMeasure.Kind.AMOUNT
                || (measure.kind() == RunMeasure.Kind.OWN && statistics.hasOnlyCounts());
        return isAmount ? new Interval95(Math.max(0, interval.low()), interval.high()) : interval;
    }

    /** Of the mean of differences that were taken within each observation. */
    Interval95 ofPairs(RunMeasure measure, MeanStatistics differences) {
        boolean agree = differences.sd() <= ROUNDING * (measure.isShare() ? 1 : Math.abs(differences.mean()));
        if (!measure.isShare() || differences.observations() < 2) {
            return agree && differences.observations() < FEWEST_AGREEING ? Interval95.NONE : student(differences);
        }
        if (!agree) {
            Interval95 interval = student(differences);
            return new Interval95(Math.max(-1, interval.low()), Math.min(1, interval.high()));
        }
        // A few pairs that agree are no proof: by the exact binomial bound, this share of all pairs might go either
        // way.
        double unseen = 1 - StrictMath.pow(1 - Interval95.UPPER_TAIL, 1.0 / (double) differences.observations());
        double mean = differences.mean();
        return new Interval95(mean - unseen * (1 + mean), mean + unseen * (1 - mean));
    }

    /** Of one mean less another, from separate observations: Newcombe's interval for shares, and else Welch's. */
    Interval95 ofDifference(RunMeasure measure, MeanStatistics own, MeanStatistics base) {
        if (own.observations() < 2 || base.observations() < 2) {
            return Interval95.NONE;
        }
        double difference = own.mean() - base.mean();
        if (measure.isShare()) {
            Interval95 ofOwn = wilson(own);
            Interval95 ofBase = wilson(base);
            return new Interval95(
                    difference - StrictMath.hypot(own.mean() - ofOwn.low(), ofBase.high() - base.mean()),
                    difference + StrictMath.hypot(ofOwn.high() - own.mean(), base.mean() - ofBase.low()));
        }
        double error = StrictMath.hypot(errorOf(own), errorOf(base));
        if (!(error > 0)) {
            return Math.min(own.observations(), base.observations()) < FEWEST_AGREEING
                    ? Interval95.NONE
                    : around(difference, error);
        }
        double freedom = 1
                / Stream.of(own, base)
                        .mapToDouble(
                                side -> StrictMath.pow(errorOf(side) / error, 4) / (double) (side.observations() - 1))
                        .sum();
        return around(difference, t(Math.max(1, (long) (freedom + ROUNDING))) * error);
    }

    Interval95 of(RatioOfMeans ratio) {
        return ratio.effectiveCount() >= FEWEST_EFFECTIVE_DRAWS
                ? around(ratio.value(), t((long) ratio.effectiveCount() - 1) * ratio.error())
                : Interval95.NONE;
    }

    private static Interval95 around(double middle, double margin) {
        return Double.isFinite(margin) ? new Interval95(middle - margin, middle + margin) : Interval95.NONE;
    }

    private Interval95 student(MeanStatistics statistics) {
        if (statistics.observations() < 2) {
            return Interval95.NONE;
        }
        return around(statistics.mean(), margin(statistics));
    }

    private Interval95 wilson(MeanStatistics statistics) {
        if (statistics.observations() == 0) {
            return Interval95.NONE;
        }
        return Interval95.ofShare(statistics.mean(), trials(statistics));
    }

    /**
     * How many independent runs would pin a share down as well as these do, going by its spread between observations. That is
     * at least one for each of those, and at most all the runs.
     */
    private int trials(MeanStatistics statistics) {
        double varianceOfOne = statistics.mean() * (1 - statistics.mean());
        if (statistics.observations() < 2 || varianceOfOne == 0) {
            return Math.toIntExact(statistics.observations());
        }
        double error = margin(statistics) / Interval95.Z;
        double worth = varianceOfOne / (error * error);
        return (int) Math.max((double) statistics.observations(), Math.min((double) statistics.runs(), worth));
    }

    private double margin(MeanStatistics statistics) {
        return t(statistics.observations() - 1) * statistics.sd() / Math.sqrt((double) statistics.observations());
    }

    private static double errorOf(MeanStatistics statistics) {
        return statistics.sd() / Math.sqrt((double) statistics.observations());
    }

    private double t(long freedom) {
        return tQuantiles.computeIfAbsent(
                freedom,
                unused -> new TDistribution((double) freedom).inverseCumulativeProbability(Interval95.UPPER_TAIL));
    }
}

package org.cellcolony.sweep.internal.report;

import java.util.HashMap;
import java.util.Map;
import org.hipparchus.distribution.continuous.NormalDistribution;
import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.stat.interval.BinomialProportion;
import org.hipparchus.stat.interval.ConfidenceInterval;

/** Works out 95% confidence intervals. Hipparchus has its own elementary functions, so every machine agrees. */
final class Intervals {
    private static final double LEVEL = 0.95;
    private static final double UPPER_TAIL = 0.975;
    private static final double Z = new NormalDistribution().inverseCumulativeProbability(UPPER_TAIL);

    /** Both ends are NaN where there are too few seeds. */
    record Interval(double low, double high) {
        static final Interval NONE = new Interval(Double.NaN, Double.NaN);
    }

    /** By the number of seeds. Each takes a numerical search. */
    private final Map<Long, Double> tQuantiles = new HashMap<>();

    Interval of(Measure measure, Tally tally) {
        return measure.isShare() ? wilson(tally) : student(tally);
    }

    private Interval student(Tally tally) {
        if (tally.seeds() < 2) {
            return Interval.NONE;
        }
        double margin = margin(tally);
        return new Interval(tally.mean() - margin, tally.mean() + margin);
    }

    private Interval wilson(Tally tally) {
        if (tally.seeds() == 0) {
            return Interval.NONE;
        }
        double share = tally.mean();
        ConfidenceInterval interval = BinomialProportion.getWilsonScoreInterval(trials(tally), share, LEVEL);
        return new Interval(share == 0 ? 0 : interval.getLowerBound(), share == 1 ? 1 : interval.getUpperBound());
    }

    /**
     * How many independent runs would pin a share down as well as these do, going by its spread between seeds. That is
     * at least one for each seed, and at most all the runs.
     */
    private int trials(Tally tally) {
        double varianceOfOne = tally.mean() * (1 - tally.mean());
        if (tally.seeds() < 2 || varianceOfOne == 0) {
            return Math.toIntExact(tally.seeds());
        }
        double error = margin(tally) / Z;
        double worth = varianceOfOne / (error * error);
        return (int) Math.max((double) tally.seeds(), Math.min((double) tally.runs(), worth));
    }

    private double margin(Tally tally) {
        double t = tQuantiles.computeIfAbsent(
                tally.seeds(),
                seeds -> new TDistribution((double) (seeds - 1)).inverseCumulativeProbability(UPPER_TAIL));
        return t * tally.sd() / Math.sqrt((double) tally.seeds());
    }
}

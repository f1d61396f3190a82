package org.cellcolony.sweep.internal.report;

import java.util.HashMap;
import java.util.Map;
import org.cellcolony.ai.internal.Interval95;
import org.hipparchus.distribution.continuous.TDistribution;

/** Works out a measure's 95% confidence interval. Both ends are NaN where there are too few seeds. */
final class MeasureIntervals {

    /** By the number of seeds. Each takes a numerical search. */
    private final Map<Long, Double> tQuantiles = new HashMap<>();

    Interval95 of(RunMeasure measure, SeedStatistics statistics) {
        return measure.isShare() ? wilson(statistics) : student(statistics);
    }

    private Interval95 student(SeedStatistics statistics) {
        if (statistics.seeds() < 2) {
            return Interval95.NONE;
        }
        double margin = margin(statistics);
        return new Interval95(statistics.mean() - margin, statistics.mean() + margin);
    }

    private Interval95 wilson(SeedStatistics statistics) {
        if (statistics.seeds() == 0) {
            return Interval95.NONE;
        }
        return Interval95.ofShare(statistics.mean(), trials(statistics));
    }

    /**
     * How many independent runs would pin a share down as well as these do, going by its spread between seeds. That is
     * at least one for each seed, and at most all the runs.
     */
    private int trials(SeedStatistics statistics) {
        double varianceOfOne = statistics.mean() * (1 - statistics.mean());
        if (statistics.seeds() < 2 || varianceOfOne == 0) {
            return Math.toIntExact(statistics.seeds());
        }
        double error = margin(statistics) / Interval95.Z;
        double worth = varianceOfOne / (error * error);
        return (int) Math.max((double) statistics.seeds(), Math.min((double) statistics.runs(), worth));
    }

    private double margin(SeedStatistics statistics) {
        double t = tQuantiles.computeIfAbsent(
                statistics.seeds(),
                seeds -> new TDistribution((double) (seeds - 1)).inverseCumulativeProbability(Interval95.UPPER_TAIL));
        return t * statistics.sd() / Math.sqrt((double) statistics.seeds());
    }
}

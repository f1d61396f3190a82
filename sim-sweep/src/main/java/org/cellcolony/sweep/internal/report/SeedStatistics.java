package org.cellcolony.sweep.internal.report;

import org.hipparchus.stat.descriptive.moment.Variance;

/**
 * The mean and spread of a measure over seeds. The runs of one replicate share a seed and so are not independent: their
 * mean counts as one observation. Runs must come in the order of their replicates, and all before the first reading.
 */
final class SeedStatistics {
    private final Variance variance = new Variance();
    private double sum;
    private double last;
    private long runs;

    private long openReplicate = -1;
    private double openSum;
    private long openRuns;

    /** Leaves out NaN. */
    void add(long replicate, double value) {
        if (Double.isNaN(value)) {
            return;
        }
        if (replicate != openReplicate) {
            closeReplicate();
            openReplicate = replicate;
        }
        openSum += value;
        openRuns++;
        runs++;
    }

    long runs() {
        return runs;
    }

    long seeds() {
        closeReplicate();
        return variance.getN();
    }

    /** NaN with no seed. Equal observations give their own value, which dividing their sum might miss by a bit. */
    double mean() {
        return sd() == 0 ? last : sum / (double) seeds();
    }

    /** The sample standard deviation, or NaN with fewer than two seeds. */
    double sd() {
        return seeds() < 2 ? Double.NaN : Math.sqrt(variance.getResult());
    }

    private void closeReplicate() {
        if (openRuns > 0) {
            last = openSum / (double) openRuns;
            sum += last;
            variance.increment(last);
            openSum = 0;
            openRuns = 0;
        }
    }
}

package org.cellcolony.sweep.internal.report;

import java.util.stream.Stream;
import org.hipparchus.stat.descriptive.moment.Variance;

/**
 * The mean and spread of a measure over {@link Observations}, each of which counts as the mean of its runs. Runs must come
 * in the order of their observations, and all before the first reading.
 */
final class MeanStatistics {
    private final Variance variance = new Variance();
    private double sum;
    private double last;
    private long runs;
    private long extinctRuns;
    private double total;
    private boolean hasOnlyCounts = true;

    private long openObservation = -1;
    private double openSum;
    private long openRuns;

    static MeanStatistics[] array(int length) {
        return Stream.generate(MeanStatistics::new).limit(length).toArray(MeanStatistics[]::new);
    }

    void add(long observation, RunReadings readings, int measure) {
        add(observation, readings.value(measure));
        extinctRuns += readings.isExtinct(measure) ? 1 : 0;
    }

    /** Leaves out NaN. */
    void add(long observation, double value) {
        if (Double.isNaN(value)) {
            return;
        }
        if (observation != openObservation) {
            closeObservation();
            openObservation = observation;
        }
        openSum += value;
        openRuns++;
        runs++;
        total += value;
        hasOnlyCounts &= value >= 0 && value == Math.rint(value);
    }

    long runs() {
        return runs;
    }

    /** Those that were left out because their colony died out. */
    long extinctRuns() {
        return extinctRuns;
    }

    /** The sum over all runs. */
    double total() {
        return total;
    }

    /** Whether every run's value is a whole number, 0 or more. */
    boolean hasOnlyCounts() {
        return hasOnlyCounts;
    }

    long observations() {
        closeObservation();
        return variance.getN();
    }

    /** NaN with no observation. Equal observations give their own value, which dividing their sum might miss by a bit. */
    double mean() {
        return sd() == 0 ? last : sum / (double) observations();
    }

    /** The sample standard deviation, or NaN with fewer than two observations. */
    double sd() {
        return observations() < 2 ? Double.NaN : Math.sqrt(variance.getResult());
    }

    private void closeObservation() {
        if (openRuns > 0) {
            last = openSum / (double) openRuns;
            sum += last;
            variance.increment(last);
            openSum = 0;
            openRuns = 0;
        }
    }
}

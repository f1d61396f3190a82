package org.cellcolony.sweep.internal.report;

import org.hipparchus.stat.correlation.StorelessCovariance;

/** The mean of some parts over the mean of their wholes, with its standard error by the delta method. */
final class RatioOfMeans {
    private final StorelessCovariance covariance = new StorelessCovariance(2);
    private double parts;
    private double wholes;
    private double squaredWholes;
    private long count;

    void add(double part, double whole) {
        covariance.increment(new double[] {part, whole});
        parts += part;
        wholes += whole;
        squaredWholes += whole * whole;
        count++;
    }

    long count() {
        return count;
    }

    /** How many pairs of equal weight these are worth. It is small if a few wholes make up most of their sum. */
    double effectiveCount() {
        return wholes * wholes / squaredWholes;
    }

    /** NaN where the wholes are 0, or too large for a double. */
    double value() {
        double ratio = parts / wholes + 0.0;
        return Double.isFinite(ratio) && Double.isFinite(wholes) ? ratio : Double.NaN;
    }

    /** Takes two pairs or more. */
    double error() {
        double ratio = value();
        double residual = covariance.getCovariance(0, 0)
                - 2 * ratio * covariance.getCovariance(0, 1)
                + ratio * ratio * covariance.getCovariance(1, 1);
        return Math.sqrt(Math.max(0, residual) * (double) count) / wholes;
    }
}

package org.cellcolony.sweep.internal.plan;

/** How a range spreads its values: by equal differences, or by equal ratios. */
public enum Scale {
    LINEAR,
    LOG;

    /** The value at a share of the way from min to max, alike on every machine. */
    public double at(double min, double max, double share) {
        if (this == LINEAR) {
            return min + share * (max - min);
        }
        return Math.min(max, min * StrictMath.pow(max / min, share));
    }

    /** The reverse of {@link #at}, for a min below max. */
    public double shareOf(double min, double max, double value) {
        return this == LINEAR ? (value - min) / (max - min) : StrictMath.log(value / min) / StrictMath.log(max / min);
    }
}

package org.cellcolony.ai.contest;

import java.util.Locale;

/** A measured value with its 95% interval. Immutable. */
public final class Estimate {
    private final double value;
    private final double low;
    private final double high;

    Estimate(double value, double low, double high) {
        this.value = value;
        this.low = Math.min(low, value);
        this.high = Math.max(high, value);
    }

    /** The best single guess. */
    public double value() {
        return value;
    }

    /** The lower end of the interval. */
    public double low95() {
        return low;
    }

    /** The upper end of the interval. */
    public double high95() {
        return high;
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.3f (%.3f to %.3f)", value, low, high);
    }
}

package org.cellcolony.internal.state;

/**
 * Health and food are whole numbers of billionths. Their sums are then exact, so the order of blows cannot matter, and
 * ten steps of 0.1 make 1.
 */
public final class Fixed {
    public static final long ONE = 1_000_000_000L;

    private Fixed() {}

    public static long of(double value) {
        return Math.round(value * ONE);
    }

    public static double toDouble(long fixed) {
        return (double) fixed / ONE;
    }
}

package org.cellcolony.ai.internal.senses;

/** Brings a quantity into the range from 0 to 1. Trained models depend on these numbers, so they never change. */
public final class Scales {
    // The value at which each open-ended quantity reads one half.
    private static final double HALF_SECONDS = 60;
    private static final double HALF_UNITS = 20;
    private static final double HALF_CELLS = 4;

    private Scales() {}

    public static double seconds(double seconds) {
        return saturate(seconds, HALF_SECONDS);
    }

    public static double food(double units) {
        return saturate(units, HALF_UNITS);
    }

    public static double cells(int count) {
        return saturate(count, HALF_CELLS);
    }

    public static double saturate(double value, double half) {
        return value / (value + half);
    }

    public static double share(double part, double whole) {
        return whole > 0 ? Math.max(0, Math.min(1, part / whole)) : 0;
    }
}

package org.cellcolony.internal.space;

/**
 * Comparisons done by arithmetic. In a search their outcome is a coin toss, and a branch that the processor guesses
 * wrongly costs as much as ten distance tests.
 */
public final class Branchless {
    private Branchless() {}

    /** The distance between two intervals, or 0 if they meet. Doubling and halving are exact. */
    static double gap(double minA, double maxA, double minB, double maxB) {
        double below = minA - maxB;
        double above = minB - maxA;
        return 0.5 * ((below + Math.abs(below)) + (above + Math.abs(above)));
    }

    /** 1 if {@code a <= b}, and else 0. Neither may be NaN or negative zero. */
    public static int atMost(double a, double b) {
        return (int) (~Double.doubleToRawLongBits(b - a) >>> 63);
    }

    /** The lesser of two numbers that are not negative. */
    static long min(long a, long b) {
        return b + ((a - b) & ((a - b) >> 63));
    }

    /** The greater of two numbers that are not negative. */
    static long max(long a, long b) {
        return a - ((a - b) & ((a - b) >> 63));
    }

    /** The bits of a number that is not negative, which sort as the numbers do. */
    static long bits(double value) {
        return Double.doubleToRawLongBits(value) & Long.MAX_VALUE;
    }

    /** 1 if none of four differences is below zero, and else 0. */
    static int noneNegative(double a, double b, double c, double d) {
        return (int) (~(Double.doubleToRawLongBits(a)
                        | Double.doubleToRawLongBits(b)
                        | Double.doubleToRawLongBits(c)
                        | Double.doubleToRawLongBits(d))
                >>> 63);
    }

    /** 1 if any bit is set, and else 0. */
    static int anyBit(long bits) {
        return (int) ((bits | -bits) >>> 63);
    }
}

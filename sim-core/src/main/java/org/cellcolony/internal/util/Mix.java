package org.cellcolony.internal.util;

/** Turns 64-bit keys into random-looking values. Every result depends on the key alone. */
public final class Mix {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private Mix() {}

    /**
     * Folds a value into a key, with the mixing constants of SplitMix64. For one key, different values never give the
     * same result, which is why a hash of ids breaks every tie.
     */
    public static long of(long key, long value) {
        long bits = key + (value + 1) * GOLDEN_GAMMA;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    /** Draw number {@code index} of a key, from 0 up to but not including 1. */
    public static double unit(long key, long index) {
        return (of(key, index) >>> 11) * 0x1.0p-53;
    }

    /** A uniform point of the unit disc other than its centre. Rejection needs no trigonometry, which is slow. */
    public static void pointInDisc(long key, Vector point) {
        double lengthSquared;
        int index = 0;
        do {
            point.set(2 * unit(key, index) - 1, 2 * unit(key, index + 1) - 1);
            lengthSquared = Vector.lengthSquared(point.x, point.y);
            index += 2;
        } while (lengthSquared > 1 || lengthSquared == 0);
    }

    /** A uniform direction of length 1. */
    public static void direction(long key, Vector direction) {
        pointInDisc(key, direction);
        double length = Vector.length(direction.x, direction.y);
        direction.set(direction.x / length, direction.y / length);
    }
}

package org.cellcolony.sweep.internal.plan;

import java.util.SplittableRandom;

/** Random-looking values that depend on a key and an index alone. Every stored sweep's seeds and points rest on them. */
public final class Draws {
    /** The step from one state of a {@link SplittableRandom} to the next. */
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private Draws() {}

    /** The value at this index of the key's stream, without drawing those before it. */
    public static long of(long key, long index) {
        return new SplittableRandom(key + index * GOLDEN_GAMMA).nextLong();
    }

    /** As {@link #of}, from 0 up to but not including 1. */
    static double unit(long key, long index) {
        return (double) (of(key, index) >>> 11) * 0x1.0p-53;
    }
}

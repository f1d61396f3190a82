package org.cellcolony.internal.space;

import java.util.Arrays;

/** Up to 64 intervals on one axis, filed in stripes, so that one look-up gives a bit for each that may hold a point. */
final class Stripes {
    private static final int COUNT = 32;

    private final long[] masks = new long[COUNT + 1];
    private double origin;
    private double stripesPerUnit;

    /** The points that will be asked for lie from the origin to the origin plus the length, which is above 0. */
    void begin(double newOrigin, double length) {
        origin = newOrigin;
        stripesPerUnit = (COUNT - 1) / length;
        Arrays.fill(masks, 0);
    }

    /** Marks only the two ends, which {@link #finish} joins. */
    void add(long bit, double from, double to) {
        masks[stripeOf(from)] ^= bit;
        masks[stripeOf(to) + 1] ^= bit;
    }

    void finish() {
        long open = 0;
        for (int stripe = 0; stripe < COUNT; stripe++) {
            open ^= masks[stripe];
            masks[stripe] = open;
        }
    }

    long at(double point) {
        return masks[stripeOf(point)];
    }

    private int stripeOf(double point) {
        return Math.max(0, Math.min(COUNT - 1, (int) ((point - origin) * stripesPerUnit)));
    }
}

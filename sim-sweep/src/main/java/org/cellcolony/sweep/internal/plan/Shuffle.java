package org.cellcolony.sweep.internal.plan;

/** A random order of the numbers below a size that takes no memory: a Feistel network, repeated until it lands in range. */
public final class Shuffle {
    private static final int ROUNDS = 6;

    private Shuffle() {}

    /** The place of an index in the order that the key picks. */
    public static long of(long key, long index, long size) {
        int halfBits = Math.max(3, (Long.SIZE - Long.numberOfLeadingZeros(size - 1) + 1) / 2);
        long mask = (1L << halfBits) - 1;
        long place = index;
        do {
            long left = place >>> halfBits;
            long right = place & mask;
            for (int round = 0; round < ROUNDS; round++) {
                long mixed = left ^ (Draws.of(Draws.of(key, round), right) & mask);
                left = right;
                right = mixed;
            }
            place = left << halfBits | right;
        } while (place >= size);
        return place;
    }
}

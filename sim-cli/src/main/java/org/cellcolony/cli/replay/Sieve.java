package org.cellcolony.cli.replay;

import java.util.List;
import org.cellcolony.Entity;

/**
 * Lets about one number in {@code stride} pass, a power of two. What passes a sieve passes each with a smaller stride,
 * so the same cells are kept from frame to frame.
 */
record Sieve(long stride) {
    static final Sieve ALL = new Sieve(1);

    /** 2^64 over the golden ratio. Its multiples spread evenly, where every nth id would pick stripes of a grid. */
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    /** The sieve that passes as many of the entities as it can, up to {@code most}. */
    static Sieve fitting(List<? extends Entity> entities, int most) {
        Sieve sieve = ALL;
        while (sieve.sift(entities).size() > most) {
            sieve = sieve.halved();
        }
        return sieve;
    }

    boolean passes(long number) {
        return Long.numberOfLeadingZeros(number * GOLDEN) >= Long.numberOfTrailingZeros(stride);
    }

    <E extends Entity> List<E> sift(List<E> entities) {
        return stride == 1
                ? entities
                : entities.stream().filter(entity -> passes(entity.id())).toList();
    }

    Sieve halved() {
        return new Sieve(2 * stride);
    }
}

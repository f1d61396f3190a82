package org.cellcolony.cli.replay;

import java.util.List;
import java.util.function.ToLongFunction;
import org.cellcolony.Entity;

/**
 * Lets about one number in {@code stride} pass, a power of two. What passes one subsampler passes each with a smaller stride,
 * so the same cells are kept from frame to frame.
 */
record Subsampler(long stride) {
    static final Subsampler ALL = new Subsampler(1);

    /** 2^64 over the golden ratio. Its multiples spread evenly, where every nth id would pick stripes of a grid. */
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    /** The subsampler that passes as many of the entities as it can, up to {@code most}. */
    static Subsampler fitting(List<? extends Entity> entities, int most) {
        return fitting(entities, Entity::id, most);
    }

    /** The same for anything that has an id. */
    static <T> Subsampler fitting(List<T> items, ToLongFunction<? super T> idOf, int most) {
        Subsampler subsampler = ALL;
        while (subsampler.sample(items, idOf).size() > most) {
            subsampler = subsampler.halved();
        }
        return subsampler;
    }

    boolean passes(long number) {
        return Long.numberOfLeadingZeros(number * GOLDEN) >= Long.numberOfTrailingZeros(stride);
    }

    <E extends Entity> List<E> sample(List<E> entities) {
        return sample(entities, Entity::id);
    }

    <T> List<T> sample(List<T> items, ToLongFunction<? super T> idOf) {
        return stride == 1
                ? items
                : items.stream().filter(item -> passes(idOf.applyAsLong(item))).toList();
    }

    Subsampler halved() {
        return new Subsampler(2 * stride);
    }
}

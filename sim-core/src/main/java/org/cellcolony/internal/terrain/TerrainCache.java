package org.cellcolony.internal.terrain;

import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The terrains that were last read, so that the worlds of a sweep, a contest or a training share what has been worked out for
 * theirs. The collector may drop any of them. It changes no outcome.
 */
final class TerrainCache {
    private static final int MOST_KEPT = 8;

    /** The most recently used comes first. */
    private static final Deque<SoftReference<TerrainGrid>> KEPT = new ArrayDeque<>();

    private TerrainCache() {}

    /** A kept terrain that passes the test, or else a new one. Two threads may each make one; the first is then kept. */
    static TerrainGrid findOrMake(Predicate<TerrainGrid> isWanted, Supplier<TerrainGrid> maker) {
        TerrainGrid known = find(isWanted);
        return known != null ? known : keep(maker.get());
    }

    private static synchronized @Nullable TerrainGrid find(Predicate<TerrainGrid> isWanted) {
        for (SoftReference<TerrainGrid> reference : KEPT) {
            TerrainGrid terrain = reference.get();
            if (terrain != null && isWanted.test(terrain)) {
                KEPT.remove(reference);
                KEPT.addFirst(reference);
                return terrain;
            }
        }
        return null;
    }

    private static synchronized TerrainGrid keep(TerrainGrid made) {
        TerrainGrid known = find(made::equals);
        if (known != null) {
            return known;
        }
        KEPT.addFirst(new SoftReference<>(made));
        if (KEPT.size() > MOST_KEPT) {
            KEPT.removeLast();
        }
        return made;
    }
}

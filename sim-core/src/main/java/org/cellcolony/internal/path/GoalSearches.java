package org.cellcolony.internal.path;

import org.cellcolony.internal.terrain.Lattice;
import org.cellcolony.internal.util.Mix;
import org.jspecify.annotations.Nullable;

/** Keeps the searches for goals that are asked for again. A goal that is used once takes no memory. One per thread. */
final class GoalSearches {
    private static final int PLACES = 4096;
    private static final long MOST_BYTES = 64 << 20;

    // By a hash of the goal: the search that is kept there, the goal that was last asked for in vain, and the bytes
    // counted.
    private @Nullable GoalSearch[] kept = {};
    private long[] missed = {};
    private long[] counted = {};

    private long bytes;
    private int lastPlace;
    private @Nullable GoalSearch spare;

    /** A search that is good until the next call. */
    GoalSearch toward(Lattice lattice, int goal, int start) {
        countLastSearch();
        long key = Mix.of(Double.doubleToRawLongBits(lattice.radius), goal);
        lastPlace = (int) key & (PLACES - 1);
        GoalSearch search = kept[lastPlace];
        if (search != null && search.leadsTo(lattice, goal)) {
            return search;
        }
        if (missed[lastPlace] == key) {
            search = search != null ? search : new GoalSearch(lattice);
            kept[lastPlace] = search;
        } else {
            missed[lastPlace] = key;
            search = spare != null ? spare : new GoalSearch(lattice);
            spare = search;
        }
        search.restart(lattice, goal, start);
        return search;
    }

    /** A search grows as it is used. Once all together are too large, they are dropped. */
    private void countLastSearch() {
        if (kept.length == 0 || bytes > MOST_BYTES) {
            kept = new GoalSearch[PLACES];
            missed = new long[PLACES];
            counted = new long[PLACES];
            bytes = 0;
        }
        GoalSearch last = kept[lastPlace];
        if (last != null) {
            bytes += last.bytes() - counted[lastPlace];
            counted[lastPlace] = last.bytes();
        }
    }
}

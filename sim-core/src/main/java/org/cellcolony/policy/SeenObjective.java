package org.cellcolony.policy;

import org.jspecify.annotations.Nullable;

/** An objective. Every cell knows them all. Its id is its place in the world's list, from 0. */
public interface SeenObjective extends Seen {
    /** The name of the colony that holds it, if any. */
    @Nullable
    String holder();

    /** Whether this cell's team holds it. */
    boolean isOurs();
}

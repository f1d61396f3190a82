package org.cellcolony.internal.state;

import org.cellcolony.internal.scenario.AbilityPlan;

/** What abilities have left on one cell, and what is left of its own. Only a cell that needs one has one. Times are ticks. */
public final class Condition {
    /** The share of its speed that the cell loses, up to and including {@link #slowUntil}. */
    public double slow;

    public long slowUntil;
    public long tauntUntil;

    // By the ability's place in the cell's list.
    public final long[] readyAt = new long[AbilityPlan.MOST_PER_CELL];
    public final int[] uses = new int[AbilityPlan.MOST_PER_CELL];

    Condition copy() {
        Condition copy = new Condition();
        copy.slow = slow;
        copy.slowUntil = slowUntil;
        copy.tauntUntil = tauntUntil;
        System.arraycopy(readyAt, 0, copy.readyAt, 0, readyAt.length);
        System.arraycopy(uses, 0, copy.uses, 0, uses.length);
        return copy;
    }
}

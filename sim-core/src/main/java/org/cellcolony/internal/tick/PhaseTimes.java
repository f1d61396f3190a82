package org.cellcolony.internal.tick;

import java.util.function.LongSupplier;

/** Sums what a clock counts in each phase of the tick. It only watches. */
public final class PhaseTimes {
    /** In the order of the tick. Users see the names, in lower case. */
    public enum Phase {
        ORDERS,
        FOOD,
        LIVES,
        INDEX,
        SEATS,
        MINDS,
        ACTIONS,
        FIELDS,
        PATHS,
        PHYSICS,
        RULES
    }

    private final LongSupplier clock;
    private final long[] sums = new long[Phase.values().length];
    private long lastReading;
    private long ticks;
    private long cellSteps;

    public PhaseTimes(LongSupplier clock) {
        this.clock = clock;
    }

    void beginTick() {
        lastReading = clock.getAsLong();
    }

    @SuppressWarnings("EnumOrdinal")
    void end(Phase phase) {
        long reading = clock.getAsLong();
        sums[phase.ordinal()] += reading - lastReading;
        lastReading = reading;
    }

    void endTick(long cells) {
        ticks++;
        cellSteps += cells;
    }

    @SuppressWarnings("EnumOrdinal")
    public long sum(Phase phase) {
        return sums[phase.ordinal()];
    }

    public long ticks() {
        return ticks;
    }

    public long cellSteps() {
        return cellSteps;
    }
}

package org.cellcolony.internal.state;

import org.cellcolony.event.Event;

/** Gives and takes health, with an event. Amounts are in the billionths of {@link Fixed}. Each returns whether it changed any. */
public final class HealthChanges {
    private HealthChanges() {}

    /** A cell at 0 is past help. */
    public static boolean heal(WorldState state, int cell, long amount, long sourceId) {
        Cells cells = state.cells;
        long gain = cells.health[cell] == 0 ? 0 : Math.min(amount, cells.traits[cell].maxHealth - cells.health[cell]);
        return change(state, cell, gain, Event.Kind.HEALED, sourceId);
    }

    public static boolean harm(WorldState state, int cell, long amount, long sourceId) {
        return change(state, cell, -Math.min(amount, state.cells.health[cell]), Event.Kind.HARMED, sourceId);
    }

    private static boolean change(WorldState state, int cell, long change, Event.Kind kind, long sourceId) {
        if (change != 0) {
            state.cells.health[cell] += change;
            state.events.ofCell(kind, cell, sourceId, Math.abs(change));
        }
        return change != 0;
    }
}

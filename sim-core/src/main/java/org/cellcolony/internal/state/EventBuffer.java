package org.cellcolony.internal.state;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.cellcolony.event.Event;
import org.cellcolony.internal.space.Discs;
import org.cellcolony.order.Order;
import org.cellcolony.rules.ImpossibleReason;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the events that the host has not taken yet, and those of this tick for the rules. While neither wants any, each
 * call costs one test of a flag. An event is first noted in a reused object, so one that nobody reads allocates nothing.
 */
public final class EventBuffer {
    private static final class Note {
        Event.Kind kind = Event.Kind.BORN;
        long id;
        long otherId;
        int colony;

        @Nullable
        String species;

        double x;
        double y;
        double otherX;
        double otherY;
        double radius;
        long amount;
        Event.@Nullable Cause cause;

        @Nullable
        Order order;

        @Nullable
        String reason;
    }

    private static final Comparator<Note> BY_SUBJECT = Comparator.comparingLong(note -> note.id);

    private final WorldState state;

    /** The first {@link #noted} are in use: those of the tick under way, or of the host's edits since the last. */
    private final List<Note> notes = new ArrayList<>();

    private int noted;
    private List<Event> forHost = new ArrayList<>();
    private boolean isOn;
    private boolean isNoting;
    private boolean isBetweenTicks = true;

    EventBuffer(WorldState state) {
        this.state = state;
    }

    /** Whether the host wants them. */
    public boolean isOn() {
        return isOn;
    }

    /** Whether the host or a rule will see the events that happen now. */
    public boolean isNoting() {
        return isNoting;
    }

    /** Only between ticks. */
    public void turnOn(boolean on) {
        isOn = on;
        isNoting = on;
        if (!on) {
            forHost = new ArrayList<>();
            noted = 0;
        }
    }

    /** Comes before the tick's number goes up. */
    public void beginTick() {
        passToHost();
        isBetweenTicks = false;
        isNoting = isOn || !state.blueprint.additions().rules().isEmpty();
    }

    public void endTick() {
        passToHost();
        isBetweenTicks = true;
        isNoting = isOn;
    }

    public List<Event> take() {
        passToHost();
        List<Event> taken = Collections.unmodifiableList(forHost);
        forHost = new ArrayList<>();
        return taken;
    }

    /** The events of the tick under way, up to a {@link #mark}. */
    public List<Event> ofTick(int mark) {
        return notes.subList(0, mark).stream().map(this::eventOf).toList();
    }

    private void passToHost() {
        for (int index = 0; isOn && index < noted; index++) {
            forHost.add(eventOf(notes.get(index)));
        }
        noted = 0;
    }

    /** Takes the amount in the billionths of {@link Fixed}. */
    public void ofCell(Event.Kind kind, int cell, long otherId, long amount) {
        if (isNoting) {
            noteCell(kind, cell, otherId).amount = amount;
        }
    }

    public void death(int cell, Event.Cause cause) {
        if (isNoting) {
            noteCell(Event.Kind.DIED, cell, Cells.NO_ID).cause = cause;
        }
    }

    /** Takes {@link Cells#NONE} for an order that is refused as a whole. */
    public void refusal(Order order, int cell, String reason) {
        if (isNoting) {
            Note note = noteCell(Event.Kind.ORDER_REFUSED, cell, order.targetId());
            note.order = order;
            note.reason = reason;
        }
    }

    public void impossibleIntention(int cell, ImpossibleReason reason) {
        if (isNoting) {
            noteCell(Event.Kind.IMPOSSIBLE_INTENTION, cell, Cells.NO_ID).reason = reason.description();
        }
    }

    public void ofBase(Event.Kind kind, int base) {
        if (isNoting) {
            note(kind, state.bases.id[base], state.bases, base).amount = state.bases.amount[base];
        }
    }

    /** Where a stretch of events starts or ends. */
    public int mark() {
        return noted;
    }

    /** Puts events that were noted in storage order into the order of their subjects' ids. */
    public void sortFrom(int mark) {
        if (noted > mark + 1) {
            notes.subList(mark, noted).sort(BY_SUBJECT);
        }
    }

    private Note noteCell(Event.Kind kind, int cell, long otherId) {
        Cells cells = state.cells;
        Note note = note(kind, cell == Cells.NONE ? Cells.NO_ID : cells.id[cell], cells, cell);
        if (cell != Cells.NONE) {
            note.colony = cells.colony[cell];
            note.species = state.speciesName(cell);
        }
        note.otherId = otherId;
        int otherCell = cells.find(otherId, Cells.NONE);
        Discs discs = otherCell != Cells.NONE ? cells : state.bases;
        int other = otherCell != Cells.NONE ? otherCell : state.bases.find(otherId, Cells.NONE);
        if (other != Cells.NONE) {
            note.otherX = discs.x(other);
            note.otherY = discs.y(other);
        }
        return note;
    }

    private Note note(Event.Kind kind, long id, Discs discs, int slot) {
        if (noted == notes.size()) {
            notes.add(new Note());
        }
        Note note = notes.get(noted++);
        note.kind = kind;
        note.id = id;
        note.otherId = Cells.NO_ID;
        note.colony = WorldState.NOBODY;
        note.species = null;
        note.x = slot == Cells.NONE ? 0 : discs.x(slot);
        note.y = slot == Cells.NONE ? 0 : discs.y(slot);
        note.otherX = note.x;
        note.otherY = note.y;
        note.radius = slot == Cells.NONE ? 0 : discs.radius(slot);
        note.amount = 0;
        note.cause = null;
        note.order = null;
        note.reason = null;
        return note;
    }

    private Event eventOf(Note note) {
        return new EventRecord(
                note.kind,
                isBetweenTicks ? state.tick + 1 : state.tick,
                note.id,
                note.otherId,
                note.colony == WorldState.NOBODY ? Optional.empty() : Optional.of(state.colonyName(note.colony)),
                Optional.ofNullable(note.species),
                note.x,
                note.y,
                note.otherX,
                note.otherY,
                note.radius,
                Fixed.toDouble(note.amount),
                Optional.ofNullable(note.cause),
                Optional.ofNullable(note.order),
                Optional.ofNullable(note.reason));
    }
}

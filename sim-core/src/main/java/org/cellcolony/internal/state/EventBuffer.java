package org.cellcolony.internal.state;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.cellcolony.event.Event;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.space.Discs;
import org.cellcolony.internal.util.Vector;
import org.cellcolony.order.Order;
import org.jspecify.annotations.Nullable;

/** Keeps the events that the host has not taken yet. While it is off, each call costs one test of a flag. */
public final class EventBuffer {
    private record Entry(
            Kind kind,
            long tick,
            long id,
            long otherId,
            Optional<String> colony,
            Optional<String> species,
            double x,
            double y,
            double otherX,
            double otherY,
            double radius,
            double amount,
            Optional<Cause> cause,
            Optional<Order> order,
            Optional<String> reason)
            implements Event {
        @Override
        public String toString() {
            return "tick " + tick + ": " + Words.of(kind) + (id == 0 ? "" : " " + id)
                    + (otherId == 0 ? "" : " (" + otherId + ")")
                    + cause.map(why -> ", " + Words.of(why)).orElse("")
                    + reason.map(why -> ", " + why).orElse("");
        }
    }

    private final WorldState state;
    private List<Event> events = new ArrayList<>();
    private boolean isOn;
    private boolean isBetweenTicks = true;

    EventBuffer(WorldState state) {
        this.state = state;
    }

    public boolean isOn() {
        return isOn;
    }

    public void turnOn(boolean on) {
        isOn = on;
        if (!on) {
            events = new ArrayList<>();
        }
    }

    public void setBetweenTicks(boolean between) {
        isBetweenTicks = between;
    }

    public List<Event> take() {
        List<Event> taken = Collections.unmodifiableList(events);
        events = new ArrayList<>();
        return taken;
    }

    /** Takes the amount in the billionths of {@link Fixed}. */
    public void ofCell(Event.Kind kind, int cell, long otherId, long amount) {
        if (isOn) {
            add(kind, cell, otherId, amount, null, null, null);
        }
    }

    public void death(int cell, Event.Cause cause) {
        if (isOn) {
            add(Event.Kind.DIED, cell, Cells.NO_ID, 0, cause, null, null);
        }
    }

    /** Takes {@link Cells#NONE} for an order that is refused as a whole. */
    public void refusal(Order order, int cell, String reason) {
        if (isOn) {
            add(Event.Kind.ORDER_REFUSED, cell, order.targetId(), 0, null, order, reason);
        }
    }

    public void ofBase(Event.Kind kind, int base) {
        if (isOn) {
            Bases bases = state.bases;
            events.add(new Entry(
                    kind,
                    tick(),
                    bases.id[base],
                    Cells.NO_ID,
                    Optional.empty(),
                    Optional.empty(),
                    bases.x[base],
                    bases.y[base],
                    bases.x[base],
                    bases.y[base],
                    bases.radius[base],
                    Fixed.toDouble(bases.amount[base]),
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty()));
        }
    }

    /** Where a stretch of events starts, for {@link #sortFrom}. */
    public int mark() {
        return events.size();
    }

    /** Puts events that were noted in storage order into the order of their subjects' ids. */
    public void sortFrom(int mark) {
        if (isOn) {
            events.subList(mark, events.size()).sort(Comparator.comparingLong(Event::id));
        }
    }

    private void add(
            Event.Kind kind,
            int cell,
            long otherId,
            long amount,
            Event.@Nullable Cause cause,
            @Nullable Order order,
            @Nullable String reason) {
        Cells cells = state.cells;
        boolean hasCell = cell != Cells.NONE;
        Vector place = new Vector();
        place.set(hasCell ? cells.x[cell] : 0, hasCell ? cells.y[cell] : 0);
        Vector other = placeOf(otherId).orElse(place);
        events.add(new Entry(
                kind,
                tick(),
                hasCell ? cells.id[cell] : Cells.NO_ID,
                otherId,
                hasCell ? Optional.of(state.colonyName(cells.colony[cell])) : Optional.empty(),
                hasCell ? Optional.ofNullable(state.speciesName(cell)) : Optional.empty(),
                place.x,
                place.y,
                other.x,
                other.y,
                hasCell ? cells.radius(cell) : 0,
                Fixed.toDouble(amount),
                Optional.ofNullable(cause),
                Optional.ofNullable(order),
                Optional.ofNullable(reason)));
    }

    private Optional<Vector> placeOf(long id) {
        int cell = state.cells.find(id, Cells.NONE);
        Discs discs = cell != Cells.NONE ? state.cells : state.bases;
        int slot = cell != Cells.NONE ? cell : state.bases.find(id, Cells.NONE);
        if (slot == Cells.NONE) {
            return Optional.empty();
        }
        Vector place = new Vector();
        place.set(discs.x(slot), discs.y(slot));
        return Optional.of(place);
    }

    private long tick() {
        return isBetweenTicks ? state.tick + 1 : state.tick;
    }
}

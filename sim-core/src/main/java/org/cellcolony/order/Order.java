package org.cellcolony.order;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.OptionalLong;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Words;
import org.jspecify.annotations.Nullable;

/**
 * What some cells are to do in place of what their policy says, until it is done. Immutable. Daughters carry on their
 * parent's order. Orders apply by tick, then by issuer, then by sequence number, whenever they were submitted.
 */
public final class Order {
    /** What an order asks for. */
    public enum Kind {
        /** See {@link Selection#moveTo}. */
        MOVE,
        /** See {@link Selection#attack}. */
        ATTACK,
        /** See {@link Selection#feedAt}. */
        FEED,
        /** See {@link Selection#hold}. */
        HOLD,
        /** See {@link Selection#release}. */
        RELEASE
    }

    private static final Range TICK = Range.whole(1, 1e15);
    private static final Range SEQUENCE = Range.whole(0, 1e15);

    /** A tick or sequence number that is not set. Plain numbers keep an order small, and a log may hold millions. */
    private static final long UNSET = -1;

    private final Selection selection;
    private final Kind kind;
    private final double x;
    private final double y;
    private final long targetId;
    private final long tick;
    private final String issuer;
    private final long sequence;

    Order(Selection selection, Kind kind, double x, double y, long targetId) {
        this.selection = selection;
        this.kind = kind;
        this.x = x;
        this.y = y;
        this.targetId = targetId;
        tick = UNSET;
        issuer = "host";
        sequence = UNSET;
    }

    private Order(Order order, long tick, String issuer, long sequence) {
        selection = order.selection;
        kind = order.kind;
        x = order.x;
        y = order.y;
        targetId = order.targetId;
        this.tick = tick;
        this.issuer = issuer;
        this.sequence = sequence;
    }

    /** A copy that applies at the start of this tick. The first tick is 1, and the default is the next. */
    public Order atTick(long tick) {
        TICK.check("tick", (double) tick);
        return new Order(this, tick, issuer, sequence);
    }

    /** A copy from this issuer, such as a player. The default is {@code host}. */
    public Order issuedBy(String issuer) {
        return new Order(this, tick, requireNonNull(issuer, "issuer"), sequence);
    }

    /** A copy with this sequence number. The default is one more than the highest that its issuer has used. */
    public Order numbered(long sequence) {
        SEQUENCE.check("sequence", (double) sequence);
        return new Order(this, tick, issuer, sequence);
    }

    /** The cells that it is for. */
    public Selection selection() {
        return selection;
    }

    /** What it asks for. */
    public Kind kind() {
        return kind;
    }

    /** The x of a move's goal; 0 for other kinds. */
    public double x() {
        return x;
    }

    /** The y of a move's goal; 0 for other kinds. */
    public double y() {
        return y;
    }

    /** The id of the cell to attack or the base to feed at; 0 for other kinds. */
    public long targetId() {
        return targetId;
    }

    /** Its tick. An order that a world has accepted always has one. */
    public OptionalLong tick() {
        return tick == UNSET ? OptionalLong.empty() : OptionalLong.of(tick);
    }

    /** Who gave it. */
    public String issuer() {
        return issuer;
    }

    /** Its sequence number. An order that a world has accepted always has one. */
    public OptionalLong sequence() {
        return sequence == UNSET ? OptionalLong.empty() : OptionalLong.of(sequence);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Order that && fields().equals(that.fields());
    }

    @Override
    public int hashCode() {
        return fields().hashCode();
    }

    private List<Object> fields() {
        return List.of(selection, kind, x, y, targetId, tick, issuer, sequence);
    }

    @Override
    public String toString() {
        String goal = switch (kind) {
            case MOVE -> " to (" + Words.of(x) + ", " + Words.of(y) + ")";
            case ATTACK, FEED -> " " + targetId;
            case HOLD, RELEASE -> "";
        };
        return issuer + " to " + selection + ": " + Words.of(kind) + goal;
    }
}

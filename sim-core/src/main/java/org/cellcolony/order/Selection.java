package org.cellcolony.order;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.cellcolony.internal.document.Range;
import org.jspecify.annotations.Nullable;

/**
 * The cells that an order is for. Immutable. They are picked in the tick in which the order applies.
 *
 * <pre>{@code
 * world.submit(Selection.rectangle(0, 0, 300, 300).ofColony("red").moveTo(800, 800));
 * }</pre>
 */
public final class Selection {
    static final Range COORDINATE = Range.of(-1e15, 1e15);

    private final List<Long> ids;
    private final List<Double> corners;
    private final @Nullable String colony;

    private Selection(List<Long> ids, List<Double> corners, @Nullable String colony) {
        this.ids = ids;
        this.corners = corners;
        this.colony = colony;
    }

    /** The cells with these ids, of those that are alive. */
    public static Selection ids(long... ids) {
        return ids(LongStream.of(ids).boxed().toList());
    }

    /** The cells with these ids, of those that are alive. */
    public static Selection ids(Collection<Long> ids) {
        return new Selection(ids.stream().sorted().distinct().toList(), List.of(), null);
    }

    /** The cells that lie, wholly or in part, in the rectangle between any two opposite corners. */
    public static Selection rectangle(double x1, double y1, double x2, double y2) {
        List<Double> corners = DoubleStream.of(Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2))
                .mapToObj(value -> COORDINATE.check("a corner", value + 0.0))
                .toList();
        return new Selection(List.of(), corners, null);
    }

    /** Only those of the cells that belong to this colony. */
    public Selection ofColony(String name) {
        return new Selection(ids, corners, requireNonNull(name, "name"));
    }

    /**
     * Walk to a point. A lone cell is done once it covers the point, and a group once it has gathered around it. A cell
     * is also done when a standing crowd that reaches the point stops it.
     */
    public Order moveTo(double x, double y) {
        return new Order(this, Order.Kind.MOVE, COORDINATE.check("x", x + 0.0), COORDINATE.check("y", y + 0.0), 0);
    }

    /** Attack a cell until it is dead, split or out of sight. Refused for a cell that does not see it as an enemy. */
    public Order attack(long cellId) {
        return new Order(this, Order.Kind.ATTACK, 0, 0, cellId);
    }

    /** Walk to a base, wait for a seat and eat. A cell is done after one meal, or when the base is gone. */
    public Order feedAt(long foodId) {
        return new Order(this, Order.Kind.FEED, 0, 0, foodId);
    }

    /** Stand still, with no meal and no blow, until another order comes. */
    public Order hold() {
        return new Order(this, Order.Kind.HOLD, 0, 0, 0);
    }

    /** Drop any order, and follow the policy again. */
    public Order release() {
        return new Order(this, Order.Kind.RELEASE, 0, 0, 0);
    }

    /** The ids, in order. Empty for a rectangle. */
    public List<Long> cellIds() {
        return ids;
    }

    /** A rectangle's least x, least y, greatest x and greatest y. Empty for a selection by id. */
    public List<Double> corners() {
        return corners;
    }

    /** The colony that the selection is limited to. */
    public Optional<String> colony() {
        return Optional.ofNullable(colony);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Selection that
                && ids.equals(that.ids)
                && corners.equals(that.corners)
                && Objects.equals(colony, that.colony);
    }

    @Override
    public int hashCode() {
        return Objects.hash(ids, corners, colony);
    }

    @Override
    public String toString() {
        return (corners.isEmpty() ? "cells " + ids : "the cells in " + corners)
                + (colony == null ? "" : " of " + colony);
    }
}

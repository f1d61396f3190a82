package org.cellcolony.order;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Words;
import org.jspecify.annotations.Nullable;

/**
 * The cells that an order, an edit or a measure is for. Immutable. They are picked when it applies.
 *
 * <pre>{@code
 * world.submit(Selection.rectangle(0, 0, 300, 300).ofColony("red").moveTo(800, 800));
 * world.edit(Edit.damage(Selection.all().ofSpecies("scout").randomShare(0.1), 5));
 * }</pre>
 */
public final class Selection {
    private static final Range RADIUS = Range.of(0, 1e15);
    private static final Selection ALL = new Selection(null, List.of(), null, Filters.NONE);

    /** What few selections have. Those that lack it share one object, since a log may hold millions. */
    private record Filters(
            @Nullable String team,
            @Nullable String species,
            Map<String, List<Double>> bounds,
            OptionalDouble share,
            OptionalInt count) {
        static final Filters NONE = new Filters(null, null, Map.of(), OptionalDouble.empty(), OptionalInt.empty());
    }

    private final @Nullable List<Long> ids;

    /** The four numbers of a rectangle, the three of a circle, or none. */
    private final List<Double> area;

    private final @Nullable String colony;
    private final Filters filters;

    private Selection(@Nullable List<Long> ids, List<Double> area, @Nullable String colony, Filters filters) {
        this.ids = ids;
        this.area = area;
        this.colony = colony;
        this.filters = filters;
    }

    /**
     * All cells.
     *
     * @since 0.2.0
     */
    public static Selection all() {
        return ALL;
    }

    /** The cells with these ids, of those that are alive. */
    public static Selection ids(long... ids) {
        return ids(LongStream.of(ids).boxed().toList());
    }

    /** The cells with these ids, of those that are alive. */
    public static Selection ids(Collection<Long> ids) {
        return new Selection(ids.stream().sorted().distinct().toList(), List.of(), null, Filters.NONE);
    }

    /** The cells that lie, wholly or in part, in the rectangle between any two opposite corners. */
    public static Selection rectangle(double x1, double y1, double x2, double y2) {
        List<Double> corners = DoubleStream.of(Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2))
                .mapToObj(value -> Range.COORDINATE.check("a corner", value + 0.0))
                .toList();
        return new Selection(null, corners, null, Filters.NONE);
    }

    /**
     * The cells that lie in a circle, wholly or in part.
     *
     * @since 0.2.0
     */
    public static Selection circle(double x, double y, double radius) {
        List<Double> circle = List.of(
                Range.COORDINATE.check("x", x + 0.0),
                Range.COORDINATE.check("y", y + 0.0),
                RADIUS.check("radius", radius + 0.0));
        return new Selection(null, circle, null, Filters.NONE);
    }

    /** Only those of the cells that belong to this colony. */
    public Selection ofColony(String name) {
        return new Selection(ids, area, requireNonNull(name, "name"), filters);
    }

    /**
     * Only those of this team, or of this colony's team.
     *
     * @since 0.2.0
     */
    public Selection ofTeam(String name) {
        return with(new Filters(
                requireNonNull(name, "name"), filters.species, filters.bounds, filters.share, filters.count));
    }

    /**
     * Only those of this species.
     *
     * @since 0.2.0
     */
    public Selection ofSpecies(String name) {
        return with(
                new Filters(filters.team, requireNonNull(name, "name"), filters.bounds, filters.share, filters.count));
    }

    /**
     * Only those in which a quantity has this value.
     *
     * @param quantity a cell variable, a trait's key, or one of {@code x}, {@code y}, {@code health}, {@code age},
     *     {@code hunger}, {@code meals} and {@code signal}
     * @since 0.2.0
     */
    public Selection where(String quantity, double value) {
        return where(quantity, value, value);
    }

    /**
     * Only those in which a {@linkplain #where(String, double) quantity} lies between two values, both included. One
     * of them may be infinite.
     *
     * @since 0.2.0
     */
    public Selection where(String quantity, double min, double max) {
        if (!(min <= max) || (Double.isInfinite(min) && Double.isInfinite(max))) {
            throw new InvalidInputException("where: " + Words.quote(quantity)
                    + " needs a finite min or max, and a min that is at most the max");
        }
        Map<String, List<Double>> bounds = new TreeMap<>(filters.bounds);
        bounds.put(requireNonNull(quantity, "quantity"), List.of(min + 0.0, max + 0.0));
        return with(new Filters(
                filters.team, filters.species, Collections.unmodifiableMap(bounds), filters.share, filters.count));
    }

    /**
     * A share from 0 to 1 of those that meet all else, drawn by the seed. A part of a cell counts with that chance, so
     * a tenth of 25 cells is 2 or 3.
     *
     * @since 0.2.0
     */
    public Selection randomShare(double share) {
        OptionalDouble checked = OptionalDouble.of(Range.SHARE.check("share", share + 0.0));
        return with(new Filters(filters.team, filters.species, filters.bounds, checked, OptionalInt.empty()));
    }

    /**
     * This many of those that meet all else, drawn by the seed; or all, if there are fewer.
     *
     * @since 0.2.0
     */
    public Selection randomCount(int count) {
        OptionalInt checked = OptionalInt.of(Range.COUNT.checkInt("count", count));
        return with(new Filters(filters.team, filters.species, filters.bounds, OptionalDouble.empty(), checked));
    }

    private Selection with(Filters changed) {
        return new Selection(ids, area, colony, changed);
    }

    /**
     * Walk to a point. A lone cell is done once it covers the point, and a group once it has gathered around it. A cell
     * is also done when a standing crowd that reaches the point stops it.
     */
    public Order moveTo(double x, double y) {
        return new Order(
                this, Order.Kind.MOVE, Range.COORDINATE.check("x", x + 0.0), Range.COORDINATE.check("y", y + 0.0), 0);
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

    /**
     * Whether it goes by {@link #cellIds}, which may be none.
     *
     * @since 0.2.0
     */
    public boolean isByIds() {
        return ids != null;
    }

    /** The ids, in order. Empty for any other kind of selection. */
    public List<Long> cellIds() {
        return ids == null ? List.of() : ids;
    }

    /** A rectangle's least x, least y, greatest x and greatest y. Empty for any other kind of selection. */
    public List<Double> corners() {
        return area.size() == 4 ? area : List.of();
    }

    /**
     * A circle's x, y and radius. Empty for any other kind of selection.
     *
     * @since 0.2.0
     */
    public List<Double> centreAndRadius() {
        return area.size() == 3 ? area : List.of();
    }

    /** The colony that the selection is limited to. */
    public Optional<String> colony() {
        return Optional.ofNullable(colony);
    }

    /**
     * The team that the selection is limited to.
     *
     * @since 0.2.0
     */
    public Optional<String> team() {
        return Optional.ofNullable(filters.team);
    }

    /**
     * The species that the selection is limited to.
     *
     * @since 0.2.0
     */
    public Optional<String> species() {
        return Optional.ofNullable(filters.species);
    }

    /**
     * By quantity, the least and the greatest value that {@link #where} lets pass.
     *
     * @since 0.2.0
     */
    public Map<String, List<Double>> bounds() {
        return filters.bounds;
    }

    /**
     * The share that is drawn.
     *
     * @since 0.2.0
     */
    public OptionalDouble share() {
        return filters.share;
    }

    /**
     * The number that is drawn.
     *
     * @since 0.2.0
     */
    public OptionalInt count() {
        return filters.count;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Selection that
                && Objects.equals(ids, that.ids)
                && area.equals(that.area)
                && Objects.equals(colony, that.colony)
                && filters.equals(that.filters);
    }

    @Override
    public int hashCode() {
        return Objects.hash(ids, area, colony, filters);
    }

    @Override
    public String toString() {
        return (filters.equals(Filters.NONE) ? "" : "some of ")
                + (ids != null ? "cells " + ids : area.isEmpty() ? "all cells" : "the cells in " + area)
                + (colony == null ? "" : " of " + colony);
    }
}

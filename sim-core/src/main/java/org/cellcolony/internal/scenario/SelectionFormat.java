package org.cellcolony.internal.scenario;

import java.util.List;
import java.util.stream.Stream;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Value;
import org.cellcolony.order.Selection;

/** The keys by which an order, an edit or a measure says which cells it is for. */
public final class SelectionFormat {
    private static final String CELLS = "cells";
    private static final String BASES = "bases";
    private static final String ALL = "all";

    private SelectionFormat() {}

    /** An entry with none of the keys is for all cells. */
    public static Selection read(Section entry) {
        Selection selection = readPlace(entry, CELLS);
        selection = entry.text("colony").map(selection::ofColony).orElse(selection);
        selection = entry.text("team").map(selection::ofTeam).orElse(selection);
        selection = entry.text("species").map(selection::ofSpecies).orElse(selection);
        if (entry.has("where")) {
            Selection unbounded = selection;
            selection = entry.section("where", where -> readBounds(where, unbounded));
        }
        return readDraw(entry, selection);
    }

    /** As {@link #read}, for what is too grave to do to all cells because a key was forgotten. */
    public static Selection readExplicit(Section entry) {
        long problemsBefore = entry.problemCount();
        Selection selection = read(entry);
        if (selection.equals(Selection.all())
                && !entry.has(CELLS)
                && entry.problemCount() == problemsBefore
                && entry.isDecided()) {
            entry.reject(
                    "give either 'cells' or 'rectangle', or another key that selects; for every cell, write 'cells: all'");
        }
        return selection;
    }

    static Selection readBases(Section entry) {
        return readDraw(entry, readPlace(entry, BASES));
    }

    private static Selection readPlace(Section entry, String idsKey) {
        if (Stream.of(idsKey, "rectangle", "circle").filter(entry::has).count() > 1) {
            entry.reject("give either '" + idsKey + "' or 'rectangle' or 'circle'");
        }
        return entry.get(idsKey).map(SelectionFormat::readIds).orElseGet(() -> readRegion(entry));
    }

    /** A rectangle, a circle or all. */
    static Selection readRegion(Section entry) {
        return entry.get("rectangle")
                .map(SelectionFormat::readRectangle)
                .or(() -> entry.get("circle").map(SelectionFormat::readCircle))
                .orElse(Selection.all());
    }

    private static Selection readIds(Value ids) {
        return ids.node() instanceof Node.Scalar word && word.text().equalsIgnoreCase(ALL)
                ? Selection.all()
                : Selection.ids(ids.list(id -> id.exactLong(0)));
    }

    static Selection readRectangle(Value value) {
        List<Double> corners = value.numbers(Range.COORDINATE, "x1", "y1", "x2", "y2");
        return Selection.rectangle(corners.get(0), corners.get(1), corners.get(2), corners.get(3));
    }

    private static Selection readCircle(Value value) {
        List<Double> circle = value.numbers(Range.COORDINATE, "x", "y", "radius");
        if (circle.get(2) < 0) {
            value.reject("the radius cannot be negative");
        }
        return Selection.circle(circle.get(0), circle.get(1), Math.abs(circle.get(2)));
    }

    private static Selection readBounds(Section where, Selection unbounded) {
        Selection selection = unbounded;
        for (String quantity : where.keys()) {
            Value value = where.get(quantity).orElseThrow();
            Range range = value.node() instanceof Node.Mapping
                    ? value.section(SelectionFormat::readRange)
                    : exactly(value.number(Range.FINITE, 0));
            selection = selection.where(quantity, range.min(), range.max());
        }
        return selection;
    }

    private static Range readRange(Section range) {
        double min = range.number("min", Range.FINITE, Double.NEGATIVE_INFINITY);
        double max = range.number("max", Range.FINITE, Double.POSITIVE_INFINITY);
        if (min > max || (!range.has("min") && !range.has("max"))) {
            range.reject("give a 'min' or a 'max', or both with the min at most the max");
        }
        return min <= max && (Double.isFinite(min) || Double.isFinite(max)) ? Range.of(min, max) : exactly(0);
    }

    private static Range exactly(double value) {
        return Range.of(value, value);
    }

    private static Selection readDraw(Section entry, Selection selection) {
        if (entry.has("count") && entry.has("share")) {
            entry.reject("give either 'share' or 'count'");
        }
        if (entry.has("share")) {
            return selection.randomShare(entry.number("share", Range.SHARE, 1));
        }
        return entry.has("count") ? selection.randomCount((int) entry.number("count", Range.COUNT, 0)) : selection;
    }

    public static void write(Selection selection, Draft entry) {
        write(selection, CELLS, entry);
    }

    public static void writeBases(Selection selection, Draft entry) {
        write(selection, BASES, entry);
    }

    private static void write(Selection selection, String idsKey, Draft entry) {
        if (selection.isByIds()) {
            entry.set(idsKey, selection.cellIds());
        } else if (!selection.corners().isEmpty()) {
            entry.set("rectangle", selection.corners());
        } else if (!selection.centreAndRadius().isEmpty()) {
            entry.set("circle", selection.centreAndRadius());
        } else if (selection.equals(Selection.all())) {
            entry.set(idsKey, ALL);
        }
        selection.colony().ifPresent(colony -> entry.set("colony", colony));
        selection.team().ifPresent(team -> entry.set("team", team));
        selection.species().ifPresent(species -> entry.set("species", species));
        selection.bounds().forEach((quantity, bounds) -> writeBounds(quantity, bounds, entry.section("where")));
        selection.share().ifPresent(share -> entry.set("share", share));
        selection.count().ifPresent(count -> entry.set("count", count));
    }

    private static void writeBounds(String quantity, List<Double> bounds, Draft where) {
        if (bounds.get(0).equals(bounds.get(1))) {
            where.set(quantity, bounds.get(0));
            return;
        }
        if (Double.isFinite(bounds.get(0))) {
            where.section(quantity).set("min", bounds.get(0));
        }
        if (Double.isFinite(bounds.get(1))) {
            where.section(quantity).set("max", bounds.get(1));
        }
    }

    /** Whether it goes by the seed. */
    public static boolean isRandom(Selection selection) {
        return selection.share().isPresent() || selection.count().isPresent();
    }

    /** Whether it asks for what only cells have, other than a colony. */
    static boolean hasFilters(Selection selection) {
        return selection.team().isPresent()
                || selection.species().isPresent()
                || !selection.bounds().isEmpty();
    }

    /** Whether an order log of format 1 can hold it. */
    public static boolean fitsFormat1(Selection selection) {
        return (selection.isByIds() || !selection.corners().isEmpty())
                && !hasFilters(selection)
                && !isRandom(selection);
    }
}

package org.cellcolony.internal.scenario;

import java.util.List;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.util.Vector;
import org.cellcolony.order.Selection;

/**
 * Where something is put into a field, or a field is measured: a point, a rectangle, a circle or the whole world.
 *
 * @param point x and y, or none
 * @param region all of the world if there is a point
 */
public record FieldArea(List<Double> point, Selection region) {
    public static FieldArea at(double x, double y) {
        return new FieldArea(
                List.of(Range.COORDINATE.check("x", x + 0.0), Range.COORDINATE.check("y", y + 0.0)), Selection.all());
    }

    /** For a selection that a program gave. */
    public static FieldArea in(Selection region) {
        if (!isRegion(region)) {
            throw new InvalidInputException(
                    "an area of a field is Selection.rectangle, Selection.circle or Selection.all, with nothing added");
        }
        return new FieldArea(List.of(), region);
    }

    static boolean isRegion(Selection selection) {
        return !selection.isByIds()
                && selection.colony().isEmpty()
                && !SelectionFormat.hasFilters(selection)
                && !SelectionFormat.isRandom(selection);
    }

    static FieldArea read(Section entry) {
        boolean isPoint = entry.has("x") || entry.has("y");
        if ((isPoint ? 1 : 0)
                        + Stream.of("rectangle", "circle").filter(entry::has).count()
                > 1) {
            entry.reject("give either 'x' and 'y', or 'rectangle', or 'circle'; with none it is the whole world");
        }
        return isPoint
                ? at(entry.requireNumber("x", Range.COORDINATE, 0), entry.requireNumber("y", Range.COORDINATE, 0))
                : in(SelectionFormat.readRegion(entry));
    }

    public void write(Draft entry) {
        if (!point.isEmpty()) {
            entry.set("x", point.get(0));
            entry.set("y", point.get(1));
        } else if (!region.equals(Selection.all())) {
            SelectionFormat.write(region, entry);
        }
    }

    /** The x and y of its point, or of its middle; none for the whole world. */
    public List<Double> centre() {
        List<Double> corners = region.corners();
        if (!corners.isEmpty()) {
            return List.of((corners.get(0) + corners.get(2)) / 2, (corners.get(1) + corners.get(3)) / 2);
        }
        return region.centreAndRadius().isEmpty()
                ? point
                : region.centreAndRadius().subList(0, 2);
    }

    /** The least x, least y, greatest x and greatest y. */
    public List<Double> bounds() {
        List<Double> circle = region.centreAndRadius();
        if (!circle.isEmpty()) {
            double radius = circle.get(2);
            return List.of(
                    circle.get(0) - radius, circle.get(1) - radius, circle.get(0) + radius, circle.get(1) + radius);
        }
        return region.corners().isEmpty() ? List.of(0.0, 0.0, Double.MAX_VALUE, Double.MAX_VALUE) : region.corners();
    }

    /** Whether a point within its {@link #bounds} is in it. */
    public boolean covers(double x, double y) {
        List<Double> circle = region.centreAndRadius();
        return circle.isEmpty()
                || Vector.lengthSquared(x - circle.get(0), y - circle.get(1)) <= circle.get(2) * circle.get(2);
    }
}

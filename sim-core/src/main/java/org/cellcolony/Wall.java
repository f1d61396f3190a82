package org.cellcolony;

import java.util.List;
import java.util.stream.IntStream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.scenario.WallReader;
import org.cellcolony.internal.terrain.Outline;
import org.jspecify.annotations.Nullable;

/** An obstacle: a circle or a polygon. Immutable. */
public final class Wall {
    final Outline outline;

    Wall(Outline outline) {
        this.outline = outline;
    }

    /** A rectangle from its corner of least x and y. */
    public static Wall rectangle(double x, double y, double width, double height) {
        return new Wall(Outline.rectangle(x, y, x + width, y + height));
    }

    /** A circle. */
    public static Wall circle(double x, double y, double radius) {
        return new Wall(new Outline(List.of(new Outline.Point(x, y)), radius));
    }

    /** A polygon through the points x0, y0, x1, y1 and so on. It may be concave, but may not cross itself. */
    public static Wall polygon(double... coordinates) {
        if (coordinates.length % 2 != 0 || coordinates.length < 6) {
            throw new InvalidInputException("a polygon needs an x and a y for each of at least three points");
        }
        return new Wall(new Outline(
                IntStream.range(0, coordinates.length / 2)
                        .mapToObj(point -> new Outline.Point(coordinates[2 * point], coordinates[2 * point + 1]))
                        .toList(),
                0));
    }

    /** Whether it is a circle, whose one point is its centre. */
    public boolean isCircle() {
        return outline.points().size() == 1;
    }

    /** A circle's radius; 0 for a polygon. */
    public double radius() {
        return outline.radius();
    }

    /** The number of its points. */
    public int pointCount() {
        return outline.points().size();
    }

    /** The x of a point. */
    public double x(int point) {
        return outline.points().get(point).x();
    }

    /** The y of a point. */
    public double y(int point) {
        return outline.points().get(point).y();
    }

    Draft draft() {
        Draft draft = new Draft();
        WallReader.write(outline, draft);
        return draft;
    }

    /**
     * Two are equal if they have the same points and radius.
     *
     * @since 0.2.0
     */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Wall that && outline.equals(that.outline);
    }

    /**
     * Goes with {@link #equals}.
     *
     * @since 0.2.0
     */
    @Override
    public int hashCode() {
        return outline.hashCode();
    }
}

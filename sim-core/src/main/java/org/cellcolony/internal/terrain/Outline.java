package org.cellcolony.internal.terrain;

import java.util.List;
import java.util.Optional;

/**
 * A wall as the scenario gave it.
 *
 * @param points the corners of a polygon, or the centre of a circle
 * @param radius 0 for a polygon
 */
public record Outline(List<Point> points, double radius) {
    public record Point(double x, double y) {}

    public static Outline rectangle(double left, double top, double right, double bottom) {
        return new Outline(
                List.of(new Point(left, top), new Point(right, top), new Point(right, bottom), new Point(left, bottom)),
                0);
    }

    /** What keeps a polygon from being a wall, if anything. */
    public Optional<String> flaw() {
        return new Ring(points).flaw();
    }

    /** Convex pieces that cover it exactly. A concave or many-cornered polygon is cut into triangles. */
    List<Piece> pieces() {
        return radius > 0
                ? List.of(Piece.circle(points.get(0).x(), points.get(0).y(), radius))
                : new Ring(points).cutUp();
    }
}

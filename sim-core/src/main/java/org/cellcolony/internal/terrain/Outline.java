package org.cellcolony.internal.terrain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cellcolony.internal.document.Words;

/**
 * A wall as the scenario gave it.
 *
 * @param points the corners of a polygon, or the centre of a circle
 * @param radius 0 for a polygon
 */
public record Outline(List<Point> points, double radius) {
    /** JBox2D's limit. */
    private static final int MAX_CONVEX_CORNERS = 8;

    public record Point(double x, double y) {}

    public static Outline rectangle(double left, double top, double right, double bottom) {
        return new Outline(
                List.of(new Point(left, top), new Point(right, top), new Point(right, bottom), new Point(left, bottom)),
                0);
    }

    /** What keeps a polygon from being a wall, if anything. */
    public Optional<String> flaw() {
        List<Point> ring = withoutRepeats();
        for (int first = 0; first < ring.size(); first++) {
            for (int second = first + 2; second < ring.size() - (first == 0 ? 1 : 0); second++) {
                if (meet(
                        ring.get(first), ring.get(first + 1), ring.get(second), ring.get((second + 1) % ring.size()))) {
                    return Optional.of("the polygon crosses itself: the edge from " + describe(ring.get(first))
                            + " meets the edge from " + describe(ring.get(second)));
                }
            }
        }
        return area(ring) == 0
                ? Optional.of("the polygon has no area; give at least three points that are not in line")
                : Optional.empty();
    }

    /** Convex pieces that cover it exactly. A concave or many-cornered polygon is cut into triangles. */
    List<Piece> pieces() {
        if (radius > 0) {
            return List.of(Piece.circle(points.get(0).x(), points.get(0).y(), radius));
        }
        List<Point> ring = withoutRepeats();
        if (area(ring) < 0) {
            Collections.reverse(ring);
        }
        List<Piece> pieces = new ArrayList<>();
        for (int corner = 0; ring.size() > 3 && !fitsOnePiece(ring); ) {
            corner = findEar(ring, corner);
            List<Point> ear = around(ring, corner);
            if (turn(ear) > 0) {
                pieces.add(Piece.polygon(ear));
            }
            ring.remove(corner);
        }
        if (area(ring) > 0) {
            pieces.add(Piece.polygon(ring));
        }
        return pieces;
    }

    private static boolean fitsOnePiece(List<Point> ring) {
        return ring.size() <= MAX_CONVEX_CORNERS
                && IntStream.range(0, ring.size()).allMatch(corner -> turn(around(ring, corner)) > 0);
    }

    /** A corner that can be cut off: a flat one, or a convex one whose triangle holds no other. */
    private static int findEar(List<Point> ring, int start) {
        for (int step = 0; step < ring.size(); step++) {
            int corner = (start + step) % ring.size();
            List<Point> ear = around(ring, corner);
            if (turn(ear) == 0
                    || (turn(ear) > 0
                            && ring.stream().noneMatch(point -> !ear.contains(point) && covers(ear, point)))) {
                return corner;
            }
        }
        // Only rounding can hide every ear, and then what is left is a sliver.
        return 0;
    }

    private static List<Point> around(List<Point> ring, int corner) {
        return List.of(
                ring.get((corner + ring.size() - 1) % ring.size()),
                ring.get(corner),
                ring.get((corner + 1) % ring.size()));
    }

    private static boolean covers(List<Point> triangle, Point point) {
        return IntStream.range(0, 3)
                .allMatch(edge -> turn(triangle.get(edge), triangle.get((edge + 1) % 3), point) >= 0);
    }

    private List<Point> withoutRepeats() {
        return IntStream.range(0, points.size())
                .filter(index -> !points.get(index).equals(points.get((index + 1) % points.size())))
                .mapToObj(points::get)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static boolean meet(Point a, Point b, Point c, Point d) {
        return overlap(a.x(), b.x(), c.x(), d.x())
                && overlap(a.y(), b.y(), c.y(), d.y())
                && Math.signum(turn(a, b, c)) * Math.signum(turn(a, b, d)) <= 0
                && Math.signum(turn(c, d, a)) * Math.signum(turn(c, d, b)) <= 0;
    }

    private static boolean overlap(double a, double b, double c, double d) {
        return Math.min(a, b) <= Math.max(c, d) && Math.min(c, d) <= Math.max(a, b);
    }

    /** Twice the signed area. */
    private static double area(List<Point> ring) {
        double area = 0;
        for (int corner = 2; corner < ring.size(); corner++) {
            area += turn(ring.get(0), ring.get(corner - 1), ring.get(corner));
        }
        return area;
    }

    private static double turn(List<Point> triangle) {
        return turn(triangle.get(0), triangle.get(1), triangle.get(2));
    }

    private static double turn(Point a, Point b, Point c) {
        return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
    }

    private static String describe(Point point) {
        return "(" + Words.of(point.x()) + ", " + Words.of(point.y()) + ")";
    }
}

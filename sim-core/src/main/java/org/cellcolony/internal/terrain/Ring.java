package org.cellcolony.internal.terrain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.terrain.Outline.Point;

/** A polygon's corners, to be checked or cut up once. Both compare every pair of corners, hence the plain arrays. */
final class Ring {
    /** JBox2D's limit. */
    private static final int MAX_CONVEX_CORNERS = 8;

    private final double[] x;
    private final double[] y;

    /** The points that have not been cut off. A corner is a place in this list. */
    private final int[] points;

    private int size;

    /** By point: whether it has been cut off. */
    private final boolean[] isCut;

    /** By point: one that lay in its triangle. Trying that first keeps a spiral from taking cubic time. */
    private final int[] lastIntruder;

    /** A point that equals the next one is dropped. */
    Ring(List<Point> given) {
        x = new double[given.size()];
        y = new double[given.size()];
        for (int index = 0; index < given.size(); index++) {
            Point point = given.get(index);
            if (!point.equals(given.get((index + 1) % given.size()))) {
                x[size] = point.x();
                y[size++] = point.y();
            }
        }
        points = IntStream.range(0, size).toArray();
        lastIntruder = points.clone();
        isCut = new boolean[size];
    }

    Optional<String> flaw() {
        for (int first = 0; first < size; first++) {
            for (int second = first + 2; second < size - (first == 0 ? 1 : 0); second++) {
                if (meet(first, first + 1, second, second + 1 == size ? 0 : second + 1)) {
                    return Optional.of("the polygon crosses itself: the edge from " + describe(first)
                            + " meets the edge from " + describe(second));
                }
            }
        }
        return area() == 0
                ? Optional.of("the polygon has no area; give at least three points that are not in line")
                : Optional.empty();
    }

    /** Cuts off triangles until the rest is one convex piece. Their order reaches the physics, and so the hash. */
    List<Piece> cutUp() {
        if (area() < 0) {
            for (int corner = 0; corner < size; corner++) {
                points[corner] = size - 1 - corner;
            }
        }
        List<Piece> pieces = new ArrayList<>();
        for (int corner = 0; size > 3 && !fitsOnePiece(); ) {
            // Leaving a corner between two cuts gives small triangles, where a fan would give slivers that all overlap
            // in their bounds.
            corner = findEar(corner + 1);
            if (turnAt(corner) > 0) {
                pieces.add(piece(new int[] {before(corner), points[corner], after(corner)}, 3));
            }
            isCut[points[corner]] = true;
            size--;
            System.arraycopy(points, corner + 1, points, corner, size - corner);
        }
        if (area() > 0) {
            pieces.add(piece(points, size));
        }
        return pieces;
    }

    private Piece piece(int[] corners, int count) {
        double[] cornerX = new double[count];
        double[] cornerY = new double[count];
        for (int corner = 0; corner < count; corner++) {
            cornerX[corner] = x[corners[corner]];
            cornerY[corner] = y[corners[corner]];
        }
        return Piece.polygon(cornerX, cornerY);
    }

    private boolean fitsOnePiece() {
        return size <= MAX_CONVEX_CORNERS && IntStream.range(0, size).allMatch(corner -> turnAt(corner) > 0);
    }

    /** A corner that can be cut off: a flat one, or a convex one whose triangle holds no other. */
    private int findEar(int start) {
        for (int step = 0; step < size; step++) {
            int corner = (start + step) % size;
            double turn = turnAt(corner);
            if (turn == 0 || (turn > 0 && isEmpty(before(corner), points[corner], after(corner)))) {
                return corner;
            }
        }
        // Only rounding can hide every ear, and then what is left is a sliver.
        return 0;
    }

    private boolean isEmpty(int a, int tip, int c) {
        if (!isCut[lastIntruder[tip]] && intrudes(lastIntruder[tip], a, tip, c)) {
            return false;
        }
        for (int corner = 0; corner < size; corner++) {
            if (intrudes(points[corner], a, tip, c)) {
                lastIntruder[tip] = points[corner];
                return false;
            }
        }
        return true;
    }

    private boolean intrudes(int point, int a, int b, int c) {
        return turn(c, a, point) >= 0
                && turn(a, b, point) >= 0
                && turn(b, c, point) >= 0
                && !(coincide(point, a) || coincide(point, b) || coincide(point, c));
    }

    private boolean coincide(int a, int b) {
        return x[a] == x[b] && y[a] == y[b];
    }

    private int before(int corner) {
        return points[(corner == 0 ? size : corner) - 1];
    }

    private int after(int corner) {
        return points[corner + 1 == size ? 0 : corner + 1];
    }

    private boolean meet(int a, int b, int c, int d) {
        return overlap(x[a], x[b], x[c], x[d])
                && overlap(y[a], y[b], y[c], y[d])
                && Math.signum(turn(a, b, c)) * Math.signum(turn(a, b, d)) <= 0
                && Math.signum(turn(c, d, a)) * Math.signum(turn(c, d, b)) <= 0;
    }

    private static boolean overlap(double a, double b, double c, double d) {
        return !(a < c && a < d && b < c && b < d) && !(a > c && a > d && b > c && b > d);
    }

    /** Twice the signed area. */
    private double area() {
        double area = 0;
        for (int corner = 2; corner < size; corner++) {
            area += turn(points[0], points[corner - 1], points[corner]);
        }
        return area;
    }

    private double turnAt(int corner) {
        return turn(before(corner), points[corner], after(corner));
    }

    private double turn(int a, int b, int c) {
        return (x[b] - x[a]) * (y[c] - y[a]) - (y[b] - y[a]) * (x[c] - x[a]);
    }

    private String describe(int point) {
        return "(" + Words.of(x[point]) + ", " + Words.of(y[point]) + ")";
    }
}

package org.cellcolony.internal.terrain;

import java.util.Arrays;
import java.util.List;
import org.cellcolony.internal.util.Vector;

/** A convex part of a wall: a polygon whose corners run with positive area, or a circle, which has one corner. */
public final class Piece {
    public final double[] x;
    public final double[] y;
    /** The outward normal of the edge that starts at each corner. */
    public final double[] normalX;

    public final double[] normalY;
    /** 0 for a polygon. */
    public final double radius;

    final double minX;
    final double minY;
    final double maxX;
    final double maxY;

    private Piece(double[] x, double[] y, double radius) {
        this.x = x;
        this.y = y;
        this.radius = radius;
        minX = Arrays.stream(x).min().orElseThrow() - radius;
        minY = Arrays.stream(y).min().orElseThrow() - radius;
        maxX = Arrays.stream(x).max().orElseThrow() + radius;
        maxY = Arrays.stream(y).max().orElseThrow() + radius;
        normalX = new double[x.length];
        normalY = new double[x.length];
        for (int corner = 0; corner < x.length && !isCircle(); corner++) {
            double dx = x[next(corner)] - x[corner];
            double dy = y[next(corner)] - y[corner];
            normalX[corner] = dy / Vector.length(dx, dy);
            normalY[corner] = -dx / Vector.length(dx, dy);
        }
    }

    static Piece circle(double x, double y, double radius) {
        return new Piece(new double[] {x}, new double[] {y}, radius);
    }

    static Piece polygon(List<Outline.Point> corners) {
        return new Piece(
                corners.stream().mapToDouble(Outline.Point::x).toArray(),
                corners.stream().mapToDouble(Outline.Point::y).toArray(),
                0);
    }

    public boolean isCircle() {
        return radius > 0;
    }

    /** How far a point is from the piece; 0 on its rim and inside. */
    public double distanceTo(double pointX, double pointY) {
        if (isCircle()) {
            return Math.max(0, Vector.length(pointX - x[0], pointY - y[0]) - radius);
        }
        double nearest = Double.POSITIVE_INFINITY;
        for (int corner = 0; corner < x.length; corner++) {
            if (heightAbove(corner, pointX, pointY) > 0) {
                nearest = Math.min(
                        nearest,
                        squaredToSegment(pointX, pointY, x[corner], y[corner], x[next(corner)], y[next(corner)]));
            }
        }
        return nearest == Double.POSITIVE_INFINITY ? 0 : Math.sqrt(nearest);
    }

    /** Whether some point of a segment is within the margin of the piece. */
    public boolean isNear(double fromX, double fromY, double toX, double toY, double margin) {
        if (isCircle()) {
            return squaredToSegment(x[0], y[0], fromX, fromY, toX, toY) <= (radius + margin) * (radius + margin);
        }
        if (!crosses(fromX, fromY, toX, toY, margin)) {
            return false;
        }
        // It meets the piece with its edges pushed out. Only the sharp tips of that shape are too far.
        for (int corner = 0; corner < x.length; corner++) {
            if (squaredToSegment(x[corner], y[corner], fromX, fromY, toX, toY) <= margin * margin) {
                return true;
            }
        }
        return crosses(fromX, fromY, toX, toY, 0)
                || distanceTo(fromX, fromY) <= margin
                || distanceTo(toX, toY) <= margin;
    }

    /** Whether a segment meets the piece once that is shrunk by a negative margin. */
    boolean isCutBy(double fromX, double fromY, double toX, double toY, double margin) {
        return isCircle()
                ? radius + margin > 0 && isNear(fromX, fromY, toX, toY, margin)
                : crosses(fromX, fromY, toX, toY, margin);
    }

    /** A quick test by the bounds. */
    boolean mayTouch(double left, double top, double right, double bottom) {
        return left <= maxX && right >= minX && top <= maxY && bottom >= minY;
    }

    /** Clips the segment by each edge, pushed out by the margin, and tells whether any of it is left. */
    private boolean crosses(double fromX, double fromY, double toX, double toY, double margin) {
        double enters = 0;
        double leaves = 1;
        for (int corner = 0; corner < x.length; corner++) {
            double start = heightAbove(corner, fromX, fromY) - margin;
            double end = heightAbove(corner, toX, toY) - margin;
            if (start > 0 && end > 0) {
                return false;
            } else if (start > 0) {
                enters = Math.max(enters, start / (start - end));
            } else if (end > 0) {
                leaves = Math.min(leaves, start / (start - end));
            }
        }
        return enters <= leaves;
    }

    private double heightAbove(int edge, double pointX, double pointY) {
        return normalX[edge] * (pointX - x[edge]) + normalY[edge] * (pointY - y[edge]);
    }

    private int next(int corner) {
        return corner + 1 == x.length ? 0 : corner + 1;
    }

    private static double squaredToSegment(
            double pointX, double pointY, double fromX, double fromY, double toX, double toY) {
        double dx = toX - fromX;
        double dy = toY - fromY;
        double along = (pointX - fromX) * dx + (pointY - fromY) * dy;
        double lengthSquared = Vector.lengthSquared(dx, dy);
        double share = along <= 0 ? 0 : along >= lengthSquared ? 1 : along / lengthSquared;
        return Vector.lengthSquared(fromX + share * dx - pointX, fromY + share * dy - pointY);
    }
}

package org.cellcolony.internal.terrain;

import org.cellcolony.internal.util.Vector;

/** A convex part of a wall: a polygon whose corners run with positive area, or a circle, which has one corner. */
public final class Piece {
    /** A share of a reach that covers rounding. */
    private static final double SLACK = 1e-6;

    // A map can have half a million rectangles, which share these. The zeros have the signs that polygon() gives.
    private static final double[] RECTANGLE_NORMAL_X = {0, 1, 0, -1};
    private static final double[] RECTANGLE_NORMAL_Y = {-1, -0.0, 1, -0.0};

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

    private Piece(double[] x, double[] y, double[] normalX, double[] normalY, double radius) {
        this.x = x;
        this.y = y;
        this.normalX = normalX;
        this.normalY = normalY;
        this.radius = radius;
        minX = least(x) - radius;
        minY = least(y) - radius;
        maxX = greatest(x) + radius;
        maxY = greatest(y) + radius;
    }

    static Piece circle(double x, double y, double radius) {
        return new Piece(new double[] {x}, new double[] {y}, new double[1], new double[1], radius);
    }

    static Piece rectangle(double left, double top, double right, double bottom) {
        return new Piece(
                new double[] {left, right, right, left},
                new double[] {top, top, bottom, bottom},
                RECTANGLE_NORMAL_X,
                RECTANGLE_NORMAL_Y,
                0);
    }

    static Piece polygon(double[] x, double[] y) {
        double[] normalX = new double[x.length];
        double[] normalY = new double[x.length];
        for (int corner = 0; corner < x.length; corner++) {
            double dx = x[(corner + 1) % x.length] - x[corner];
            double dy = y[(corner + 1) % x.length] - y[corner];
            normalX[corner] = dy / Vector.length(dx, dy);
            normalY[corner] = -dx / Vector.length(dx, dy);
        }
        return new Piece(x, y, normalX, normalY, 0);
    }

    private static double least(double[] values) {
        double least = values[0];
        for (double value : values) {
            least = Math.min(least, value);
        }
        return least;
    }

    private static double greatest(double[] values) {
        double greatest = values[0];
        for (double value : values) {
            greatest = Math.max(greatest, value);
        }
        return greatest;
    }

    Box bounds() {
        return new Box(minX, minY, maxX, maxY);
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

    /** Sets the point of the piece that is nearest to a point outside it. */
    void nearestTo(double pointX, double pointY, Vector nearest) {
        if (isCircle()) {
            double share = radius / Vector.length(pointX - x[0], pointY - y[0]);
            nearest.set(x[0] + share * (pointX - x[0]), y[0] + share * (pointY - y[0]));
            return;
        }
        double least = Double.POSITIVE_INFINITY;
        for (int corner = 0; corner < x.length; corner++) {
            double dx = x[next(corner)] - x[corner];
            double dy = y[next(corner)] - y[corner];
            double share = nearestShare(pointX - x[corner], pointY - y[corner], dx, dy);
            double squared = Vector.lengthSquared(x[corner] + share * dx - pointX, y[corner] + share * dy - pointY);
            if (squared < least) {
                least = squared;
                nearest.set(x[corner] + share * dx, y[corner] + share * dy);
            }
        }
    }

    /**
     * Sets the ends of a range of x that holds every point at this y within reach of the piece, and a little more.
     * Returns false if there is no such point.
     */
    boolean extentNear(double atY, double reach, Vector ends) {
        double wide = reach * (1 + SLACK);
        if (isCircle()) {
            double squared = (radius + wide) * (radius + wide) - (atY - y[0]) * (atY - y[0]);
            double half = Math.sqrt(squared) + SLACK * radius;
            ends.set(x[0] - half, x[0] + half);
            return squared >= 0;
        }
        double top = atY - wide;
        double bottom = atY + wide;
        double left = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        for (int corner = 0; corner < x.length; corner++) {
            int next = next(corner);
            if ((y[corner] >= top || y[next] >= top) && (y[corner] <= bottom || y[next] <= bottom)) {
                double start = clippedX(corner, next, top, bottom);
                double end = clippedX(next, corner, top, bottom);
                left = Math.min(left, Math.min(start, end));
                right = Math.max(right, Math.max(start, end));
            }
        }
        ends.set(left - wide, right + wide);
        return left <= right;
    }

    /** The x at which an edge, on its way from one corner to the other, is first between two values of y. */
    private double clippedX(int from, int to, double top, double bottom) {
        if (y[from] >= top && y[from] <= bottom) {
            return x[from];
        }
        return x[from] + (x[to] - x[from]) * ((y[from] < top ? top : bottom) - y[from]) / (y[to] - y[from]);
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

    /** Whether a point is inside it, or on its rim. */
    public boolean covers(double pointX, double pointY) {
        return pointX >= minX
                && pointX <= maxX
                && pointY >= minY
                && pointY <= maxY
                && isNear(pointX, pointY, pointX, pointY, 0);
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
        double share = nearestShare(pointX - fromX, pointY - fromY, dx, dy);
        return Vector.lengthSquared(fromX + share * dx - pointX, fromY + share * dy - pointY);
    }

    /** How far along a segment from the origin, from 0 to 1, it comes nearest to a point. */
    private static double nearestShare(double pointX, double pointY, double dx, double dy) {
        double along = pointX * dx + pointY * dy;
        double lengthSquared = Vector.lengthSquared(dx, dy);
        return along <= 0 ? 0 : along >= lengthSquared ? 1 : along / lengthSquared;
    }
}

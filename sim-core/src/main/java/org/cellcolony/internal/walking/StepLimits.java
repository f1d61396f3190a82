package org.cellcolony.internal.walking;

import org.cellcolony.internal.util.Vector;

/** How far a step may go in each of a few directions. No limit is negative, so standing still is always allowed. */
final class StepLimits {
    /** Directions whose cross product is below this count as parallel. */
    private static final double PARALLEL = 1e-9;

    /** Rounding may take a step past a limit by this share of its length. */
    private static final double TOLERANCE = 1e-9;

    private final double[] directionX;
    private final double[] directionY;
    private final double[] limit;
    private int count;

    StepLimits(int capacity) {
        directionX = new double[capacity];
        directionY = new double[capacity];
        limit = new double[capacity];
    }

    void clear() {
        count = 0;
    }

    /** Takes a direction of length 1. */
    void add(double x, double y, double most) {
        directionX[count] = x;
        directionY[count] = y;
        limit[count++] = Math.max(0, most);
    }

    /** Replaces a step with the nearest that keeps to all limits. Returns whether that is another. */
    boolean apply(Vector step) {
        double wantedX = step.x;
        double wantedY = step.y;
        for (int index = 0; index < count; index++) {
            if (step.x * directionX[index] + step.y * directionY[index] > limit[index]) {
                slideAlong(index, wantedX, wantedY, step);
            }
        }
        return step.x != wantedX || step.y != wantedY;
    }

    /** Finds the point of one limit's line that is nearest to the wanted step and keeps to the earlier limits. */
    private void slideAlong(int line, double wantedX, double wantedY, Vector step) {
        double footX = limit[line] * directionX[line];
        double footY = limit[line] * directionY[line];
        double alongX = -directionY[line];
        double alongY = directionX[line];
        double slide = wantedX * alongX + wantedY * alongY;
        for (int other = 0; other < line; other++) {
            double slope = alongX * directionX[other] + alongY * directionY[other];
            double room = limit[other] - footX * directionX[other] - footY * directionY[other];
            if (Math.abs(slope) > PARALLEL && slide * slope > room) {
                slide = room / slope;
            }
        }
        step.set(footX + slide * alongX, footY + slide * alongY);
    }

    /** The largest share of a step, up to 1, that keeps to all limits. */
    double shareAllowed(double x, double y) {
        double share = 1;
        double tolerance = TOLERANCE * (Math.abs(x) + Math.abs(y));
        for (int index = 0; index < count; index++) {
            double advance = x * directionX[index] + y * directionY[index];
            if (advance > limit[index] + tolerance) {
                share = Math.min(share, limit[index] / advance);
            }
        }
        return share;
    }
}

package org.cellcolony.ai.contest;

import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.LUDecomposition;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;

/** Finds the strengths under which a table of results is most likely, by Newton's method. */
final class BradleyTerry {
    private static final int MOST_STEPS = 200;
    private static final double TOLERANCE = 1e-9;

    /** In log odds. Longer steps can overshoot where results are lopsided. */
    private static final double LONGEST_STEP = 0.5;

    private BradleyTerry() {}

    /** Log odds that sum to 0, given the points that each row took from each column. Those must all be positive. */
    static double[] strengths(double[][] points) {
        RealVector strengths = new ArrayRealVector(points.length);
        for (int steps = 0; steps < MOST_STEPS; steps++) {
            RealVector step = step(points, strengths);
            double length = step.getLInfNorm();
            if (length < TOLERANCE) {
                break;
            }
            strengths = strengths.add(step.mapMultiply(Math.min(1, LONGEST_STEP / length)));
        }
        return strengths.toArray();
    }

    private static RealVector step(double[][] points, RealVector strengths) {
        int size = points.length;
        RealVector slope = new ArrayRealVector(size);
        // Only differences are determined. The ones keep the sum at 0.
        RealMatrix curvature = new Array2DRowRealMatrix(size, size).scalarAdd(1);
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < row; column++) {
                double played = points[row][column] + points[column][row];
                double expected = 1 / (1 + StrictMath.exp(strengths.getEntry(column) - strengths.getEntry(row)));
                double surprise = points[row][column] - played * expected;
                double information = played * expected * (1 - expected);
                slope.addToEntry(row, surprise);
                slope.addToEntry(column, -surprise);
                curvature.addToEntry(row, row, information);
                curvature.addToEntry(column, column, information);
                curvature.addToEntry(row, column, -information);
                curvature.addToEntry(column, row, -information);
            }
        }
        return new LUDecomposition(curvature, 0).getSolver().solve(slope);
    }
}

package org.cellcolony.ai.learn;

import java.util.List;
import java.util.stream.Stream;

/** A perceptron with the moments of its gradient, which scale each weight's step (Kingma and Ba, 2015). */
final class Adam {
    private static final float MEAN_KEPT = 0.9f;
    private static final float SQUARE_KEPT = 0.99f;
    private static final float LEAST_SPREAD = 1e-6f;

    final Perceptron weights;
    private final Perceptron means;
    private final Perceptron squares;

    Adam(Perceptron weights) {
        this.weights = weights;
        means = weights.zeros();
        squares = weights.zeros();
    }

    /** Steps down the sum of these gradients, and leaves them as zeros. */
    void step(List<Perceptron> gradients, float rate) {
        for (int row = 0; row < weights.rows.length; row++) {
            float[] mean = means.rows[row];
            float[] square = squares.rows[row];
            for (int index = 0; index < mean.length; index++) {
                float slope = 0;
                for (Perceptron gradient : gradients) {
                    slope += gradient.rows[row][index];
                    gradient.rows[row][index] = 0;
                }
                // With these two shares, the first step needs no correction for the moments' start at 0.
                mean[index] = MEAN_KEPT * mean[index] + (1 - MEAN_KEPT) * slope;
                square[index] = SQUARE_KEPT * square[index] + (1 - SQUARE_KEPT) * slope * slope;
                weights.rows[row][index] -= rate * mean[index] / ((float) Math.sqrt(square[index]) + LEAST_SPREAD);
            }
        }
    }

    Stream<Perceptron> state() {
        return Stream.of(weights, means, squares);
    }
}

package org.cellcolony.ai.learn;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * The arithmetic of a {@link Network} with its gradient, for the actor and the critic of {@link Ppo}. Each input has a row
 * of its own, since the JIT makes vector code only of loops over whole arrays. The order of every sum is fixed.
 */
final class Perceptron {
    private final int features;
    private final int hidden;

    /** The rows in the order of {@link Network#weights}: the hidden layer's, then the output layer's. */
    final float[][] rows;

    /** All weights start as 0. */
    Perceptron(int features, int hidden, int outputs) {
        this.features = features;
        this.hidden = hidden;
        rows = new float[2 * (1 + features) + hidden][];
        Arrays.setAll(rows, row -> new float[row <= features ? hidden : outputs]);
    }

    /** A perceptron of zeros, to hold a gradient or one of its moments. */
    Perceptron zeros() {
        return new Perceptron(features, hidden, rows[rows.length - 1].length);
    }

    int size() {
        return Stream.of(rows).mapToInt(row -> row.length).sum();
    }

    void read(FloatBuffer weights) {
        Stream.of(rows).forEach(weights::get);
    }

    void write(FloatBuffer weights) {
        Stream.of(rows).forEach(weights::put);
    }

    Pass newPass() {
        return new Pass();
    }

    /** One thread's scratch for a pass forward and back. */
    final class Pass {
        private final float[] units = new float[hidden];
        private final float[] unitSlopes = new float[hidden];
        private final float[] outputs = new float[rows[rows.length - 1].length];

        /** The output layer's biases. The rows of its features follow, and then those of the units. */
        private final int outputRow = 1 + features;

        /** The next call overwrites the result. */
        float[] forward(float[] observation) {
            System.arraycopy(rows[0], 0, units, 0, hidden);
            System.arraycopy(rows[outputRow], 0, outputs, 0, outputs.length);
            for (int feature = 0; feature < features; feature++) {
                if (observation[feature] != 0) {
                    addTo(units, observation[feature], rows[1 + feature]);
                    addTo(outputs, observation[feature], rows[outputRow + 1 + feature]);
                }
            }
            for (int unit = 0; unit < hidden; unit++) {
                if (units[unit] > 0) {
                    addTo(outputs, units[unit], rows[2 * outputRow + unit]);
                }
            }
            return outputs;
        }

        /** After {@link #forward}, takes the loss's slope by each output, and adds its slope by each weight to the gradient. */
        void backward(float[] observation, float[] slopes, Perceptron gradient) {
            for (int unit = 0; unit < hidden; unit++) {
                unitSlopes[unit] = units[unit] > 0 ? dot(rows[2 * outputRow + unit], slopes) : 0;
                if (units[unit] > 0) {
                    addTo(gradient.rows[2 * outputRow + unit], units[unit], slopes);
                }
            }
            addTo(gradient.rows[0], 1, unitSlopes);
            addTo(gradient.rows[outputRow], 1, slopes);
            for (int feature = 0; feature < features; feature++) {
                if (observation[feature] != 0) {
                    addTo(gradient.rows[1 + feature], observation[feature], unitSlopes);
                    addTo(gradient.rows[outputRow + 1 + feature], observation[feature], slopes);
                }
            }
        }
    }

    private static void addTo(float[] sums, float factor, float[] values) {
        for (int index = 0; index < sums.length; index++) {
            sums[index] += factor * values[index];
        }
    }

    private static float dot(float[] first, float[] second) {
        float sum = 0;
        for (int index = 0; index < first.length; index++) {
            sum += first[index] * second[index];
        }
        return sum;
    }
}

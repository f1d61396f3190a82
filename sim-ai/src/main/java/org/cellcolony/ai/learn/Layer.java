package org.cellcolony.ai.learn;

/** One layer of a {@link Network}, laid out for speed. Each sum takes its inputs in order, so it has the same bits everywhere. */
final class Layer {
    /** So many sums are kept in registers at a time. */
    private static final int WIDTH = 8;

    private final int outputs;

    /** For each {@link #WIDTH} outputs: their biases, and then their weights for each input. The last are filled up with zeros. */
    private final float[][] slices;

    /** Takes a row of biases, and then a row of weights for each input, from an offset on. */
    Layer(float[] weights, int offset, int inputs, int outputs) {
        this.outputs = outputs;
        slices = new float[(outputs + WIDTH - 1) / WIDTH][(1 + inputs) * WIDTH];
        for (int slice = 0; slice < slices.length; slice++) {
            for (int row = 0; row <= inputs; row++) {
                System.arraycopy(
                        weights,
                        offset + row * outputs + slice * WIDTH,
                        slices[slice],
                        row * WIDTH,
                        Math.min(WIDTH, outputs - slice * WIDTH));
            }
        }
    }

    /** An array that {@link #apply} can fill. Its first floats are the outputs. */
    float[] newSums() {
        return new float[outputs + WIDTH];
    }

    /** Takes the inputs that are not 0, with their numbers. */
    void apply(float[] values, int[] inputs, int count, float[] sums) {
        for (int slice = 0; slice < slices.length; slice++) {
            float[] weights = slices[slice];
            float sum0 = weights[0];
            float sum1 = weights[1];
            float sum2 = weights[2];
            float sum3 = weights[3];
            float sum4 = weights[4];
            float sum5 = weights[5];
            float sum6 = weights[6];
            float sum7 = weights[7];
            for (int index = 0; index < count; index++) {
                float value = values[index];
                int row = (1 + inputs[index]) * WIDTH;
                sum0 += value * weights[row];
                sum1 += value * weights[row + 1];
                sum2 += value * weights[row + 2];
                sum3 += value * weights[row + 3];
                sum4 += value * weights[row + 4];
                sum5 += value * weights[row + 5];
                sum6 += value * weights[row + 6];
                sum7 += value * weights[row + 7];
            }
            int first = slice * WIDTH;
            sums[first] = sum0;
            sums[first + 1] = sum1;
            sums[first + 2] = sum2;
            sums[first + 3] = sum3;
            sums[first + 4] = sum4;
            sums[first + 5] = sum5;
            sums[first + 6] = sum6;
            sums[first + 7] = sum7;
        }
    }
}

package org.cellcolony.ai.learn;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;

/**
 * A small neural network: one layer of rectified units, and an output layer that sees both them and the observation.
 * Immutable. It gives the same scores on every machine.
 */
public final class Network implements Model {
    final int hidden;
    final int interval;

    /** The hidden layer, then the output layer. Each is a row of biases, then a row of weights for each input. */
    final float[] weights;

    Network(int hidden, int interval, float[] weights) {
        this.hidden = hidden;
        this.interval = interval;
        this.weights = weights;
    }

    static int hiddenWeights(int hidden) {
        return (1 + Observation.SIZE) * hidden;
    }

    static int allWeights(int hidden) {
        return hiddenWeights(hidden) + (1 + Observation.SIZE + hidden) * Action.COUNT;
    }

    /**
     * Reads the contents of a file that {@code colony train} wrote.
     *
     * @param name what errors call it
     * @throws InvalidInputException if it is no such file, or is from a newer release
     */
    public static Network fromJson(byte[] json, String name) {
        return TrainingJson.read(json, name, NetworkJson::read);
    }

    /** As {@link #fromJson}, from a file. */
    public static Network load(Path file) {
        return fromJson(InputFiles.readBytes(file), file.toString());
    }

    /** The ticks from one decision to the next that it was trained for. */
    public int interval() {
        return interval;
    }

    /** The contents of its file. */
    public String toJson() {
        return TrainingJson.write(NetworkJson.of(this));
    }

    /** The policy that plays this network at the interval that it was trained for. Snapshots carry its weights. */
    public Policy asPolicy() {
        return asPolicy(interval).named(PolicySpec.of("network.json").withData(toJson().getBytes(UTF_8)));
    }

    @Override
    public void score(int count, float[] observations, float[] scores) {
        float[] units = new float[hidden];
        float[] outputs = new float[Action.COUNT];
        int outputLayer = hiddenWeights(hidden);
        for (int row = 0; row < count; row++) {
            System.arraycopy(weights, 0, units, 0, hidden);
            addRows(observations, row * Observation.SIZE, Observation.SIZE, hidden, units);
            for (int unit = 0; unit < hidden; unit++) {
                units[unit] = Math.max(0, units[unit]);
            }
            System.arraycopy(weights, outputLayer, outputs, 0, Action.COUNT);
            addRows(observations, row * Observation.SIZE, Observation.SIZE, outputLayer + Action.COUNT, outputs);
            addRows(units, 0, hidden, outputLayer + (1 + Observation.SIZE) * Action.COUNT, outputs);
            System.arraycopy(outputs, 0, scores, row * Action.COUNT, Action.COUNT);
        }
    }

    /** Input by input, so that the many zeros cost nothing and the sums do not wait for each other. */
    private void addRows(float[] inputs, int firstInput, int inputCount, int firstWeight, float[] sums) {
        for (int input = 0; input < inputCount; input++) {
            float value = inputs[firstInput + input];
            if (value != 0) {
                int row = firstWeight + input * sums.length;
                for (int sum = 0; sum < sums.length; sum++) {
                    sums[sum] += value * weights[row + sum];
                }
            }
        }
    }
}

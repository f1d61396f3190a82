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

    private final Layer hiddenLayer;
    private final Layer outputLayer;

    Network(int hidden, int interval, float[] weights) {
        this.hidden = hidden;
        this.interval = interval;
        this.weights = weights;
        hiddenLayer = new Layer(weights, 0, Observation.SIZE, hidden);
        outputLayer = new Layer(weights, hiddenWeights(hidden), Observation.SIZE + hidden, Action.COUNT);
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
        float[] units = hiddenLayer.newSums();
        float[] outputs = outputLayer.newSums();
        float[] values = new float[Observation.SIZE + hidden];
        int[] inputs = new int[values.length];
        for (int row = 0; row < count; row++) {
            int listed = 0;
            for (int feature = 0; feature < Observation.SIZE; feature++) {
                listed =
                        listUnlessZero(feature, observations[row * Observation.SIZE + feature], values, inputs, listed);
            }
            hiddenLayer.apply(values, inputs, listed, units);
            for (int unit = 0; unit < hidden; unit++) {
                listed = listUnlessZero(Observation.SIZE + unit, Math.max(0, units[unit]), values, inputs, listed);
            }
            outputLayer.apply(values, inputs, listed, outputs);
            System.arraycopy(outputs, 0, scores, row * Action.COUNT, Action.COUNT);
        }
    }

    /** Returns the list's new length. The many zeros then cost nothing, and this takes no branch that could be guessed wrong. */
    private static int listUnlessZero(int input, float value, float[] values, int[] inputs, int length) {
        values[length] = value;
        inputs[length] = input;
        return length + (-(Float.floatToRawIntBits(value) & Integer.MAX_VALUE) >>> 31);
    }
}

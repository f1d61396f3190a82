package org.cellcolony.ai.learn;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import org.cellcolony.ai.observe.Observer;
import org.cellcolony.ai.observe.Observers;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.hipparchus.random.RandomGenerator;

/**
 * A small neural network: one layer of rectified units, and an output layer that sees both them and the observation.
 * Immutable. It gives the same scores on every machine.
 */
public final class Network implements Model {
    final Layout layout;
    final int hidden;
    final int interval;

    /** The hidden layer, then the output layer. Each is a row of biases, then a row of weights for each input. */
    final float[] weights;

    private final Layer hiddenLayer;
    private final Layer outputLayer;

    Network(Layout layout, int hidden, int interval, float[] weights) {
        this.layout = layout;
        this.hidden = hidden;
        this.interval = interval;
        this.weights = weights;
        hiddenLayer = new Layer(weights, 0, layout.features, hidden);
        outputLayer = new Layer(weights, hiddenWeights(), layout.features + hidden, layout.actions);
    }

    /** Its hidden weights are drawn with this spread. Its outputs are all 0, so every cell stays where it is. */
    static Network untrained(Layout layout, int hidden, int interval, double spread, RandomGenerator random) {
        int hiddenWeights = (1 + layout.features) * hidden;
        float[] weights = new float[hiddenWeights + (1 + layout.features + hidden) * layout.actions];
        for (int index = 0; index < hiddenWeights; index++) {
            weights[index] = (float) (spread * random.nextGaussian());
        }
        return new Network(layout, hidden, interval, weights);
    }

    /** Refuses what a network or its file cannot hold. */
    static Layout checked(Layout layout) {
        if (layout.controls > 0) {
            throw new InvalidInputException(
                    "the action set " + layout.actionSet
                            + " has controls, and a network of 'colony train' only chooses; give basic or basic+tactics, or train from Python");
        }
        for (String feature : layout.observer.features()) {
            if (feature.matches("bias|hidden\\.\\d+")) {
                throw new InvalidInputException("the feature " + Words.quote(feature)
                        + " has the name of a row in a network's file; give it another");
            }
        }
        return layout;
    }

    int hiddenWeights() {
        return (1 + layout.features) * hidden;
    }

    Network with(float[] otherWeights) {
        return new Network(layout, hidden, interval, otherWeights);
    }

    /**
     * Reads the contents of a file that {@code colony train} wrote.
     *
     * @param name what errors call it
     * @throws InvalidInputException if it is no such file, or is from a newer release
     */
    public static Network fromJson(byte[] json, String name) {
        return fromJson(json, name, Observers.basic());
    }

    /**
     * The same for a network whose observer has parts of your own.
     *
     * @since 0.2.0
     */
    public static Network fromJson(byte[] json, String name, Observer own) {
        return TrainingJson.read(json, name, root -> NetworkJson.read(root, own));
    }

    /** As {@link #fromJson(byte[], String)}, from a file. */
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

    /**
     * {@inheritDoc}
     *
     * @since 0.2.0
     */
    @Override
    public Observer observer() {
        return layout.observer;
    }

    /**
     * {@inheritDoc}
     *
     * @since 0.2.0
     */
    @Override
    public ActionSet actionSet() {
        return layout.actionSet;
    }

    @Override
    public void score(int count, float[] observations, float[] scores) {
        float[] units = hiddenLayer.newSums();
        float[] outputs = outputLayer.newSums();
        float[] values = new float[layout.features + hidden];
        int[] inputs = new int[values.length];
        for (int row = 0; row < count; row++) {
            int listed = 0;
            for (int feature = 0; feature < layout.features; feature++) {
                listed = listUnlessZero(feature, observations[row * layout.features + feature], values, inputs, listed);
            }
            hiddenLayer.apply(values, inputs, listed, units);
            for (int unit = 0; unit < hidden; unit++) {
                listed = listUnlessZero(layout.features + unit, Math.max(0, units[unit]), values, inputs, listed);
            }
            outputLayer.apply(values, inputs, listed, outputs);
            System.arraycopy(outputs, 0, scores, row * layout.actions, layout.actions);
        }
    }

    /** Returns the list's new length. The many zeros then cost nothing, and this takes no branch that could be guessed wrong. */
    private static int listUnlessZero(int input, float value, float[] values, int[] inputs, int length) {
        values[length] = value;
        inputs[length] = input;
        return length + (-(Float.floatToRawIntBits(value) & Integer.MAX_VALUE) >>> 31);
    }
}

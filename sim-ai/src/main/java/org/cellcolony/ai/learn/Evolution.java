package org.cellcolony.ai.learn;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.hipparchus.random.RandomGenerator;

/** The arithmetic of the evolution strategy: mirrored trials, and a step of fixed size toward the better of each pair. */
final class Evolution {
    private static final int HIDDEN_UNITS = 8;
    private static final double FIRST_HIDDEN_SPREAD = 0.3;
    private static final double HIDDEN_SPREAD = 0.03;
    private static final double OUTPUT_SPREAD = 0.1;

    /** In spreads. */
    private static final double STEP = 0.5;

    /** Weights that no game rewards would else drift without bound. */
    private static final double OUTPUT_KEPT = 0.98;

    private Evolution() {}

    static Network untrained(Layout layout, int interval, RandomGenerator random) {
        return Network.untrained(layout, HIDDEN_UNITS, interval, FIRST_HIDDEN_SPREAD, random);
    }

    static double[] noise(Network network, RandomGenerator random) {
        double[] noise = new double[network.weights.length];
        Arrays.setAll(
                noise, index -> (isHidden(network, index) ? HIDDEN_SPREAD : OUTPUT_SPREAD) * random.nextGaussian());
        return noise;
    }

    static Network shifted(Network network, double[] noise, int sign) {
        float[] weights = network.weights.clone();
        for (int index = 0; index < weights.length; index++) {
            weights[index] += (float) (sign * noise[index]);
        }
        return network.with(weights);
    }

    /** Takes, for each noise, how much better the network did with it added than with it taken away. */
    static Network next(Network network, List<double[]> noises, double[] gains) {
        double length =
                Math.sqrt(DoubleStream.of(gains).map(gain -> gain * gain).reduce(0, Double::sum));
        if (length == 0) {
            return network;
        }
        float[] weights = new float[network.weights.length];
        for (int index = 0; index < weights.length; index++) {
            double weight = network.weights[index] * (isHidden(network, index) ? 1 : OUTPUT_KEPT);
            for (int pair = 0; pair < gains.length; pair++) {
                weight += STEP * gains[pair] / length * noises.get(pair)[index];
            }
            weights[index] = rounded(weight);
        }
        return network.with(weights);
    }

    /** Five decimals keep the file short, and read back as the same float. */
    static float rounded(double weight) {
        return (float) (Math.rint(weight * 1e5) / 1e5) + 0f;
    }

    private static boolean isHidden(Network network, int index) {
        return index < network.hiddenWeights();
    }
}

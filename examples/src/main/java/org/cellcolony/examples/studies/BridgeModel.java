package org.cellcolony.examples.studies;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Deneubourg's model of the double bridge, which has no space. At each end an ant takes a bridge with the weight (k + c)^n,
 * where c counts the ants that have passed that end of it, and turns up at the other end after the time for the walk. The
 * constants are those of bridges.yaml.
 */
final class BridgeModel {
    private static final double SPEED = 40;
    private static final double DECAY = 0.05;

    /** In passes: the policy's threshold, over what an ant that lays 0.25 a second leaves on a bridge of width 24. */
    private static final double K = 0.01 / (0.25 / SPEED / 24);

    private static final int ANTS = 140;
    private static final double SECONDS_BETWEEN_ANTS = 0.1;
    private static final int SECONDS = 500;
    private static final int RUNS = 2000;

    private static final int UPPER = 0;
    private static final int LOWER = 1;
    private static final int NO_BRIDGE = -1;

    /** An ant comes to an end, 0 or 1. */
    private record Arrival(double seconds, int end, int bridge) {}

    private BridgeModel() {}

    /** For each of many runs, the upper bridge's share of the traffic in the second half. */
    static double[] upperShares(double upperLength, double lowerLength, double n) {
        SplittableRandom random = new SplittableRandom(1);
        return DoubleStream.generate(() -> upperShare(new double[] {upperLength, lowerLength}, n, random))
                .limit(RUNS)
                .toArray();
    }

    private static double upperShare(double[] lengths, double n, SplittableRandom random) {
        PriorityQueue<Arrival> arrivals = new PriorityQueue<>(Comparator.comparingDouble(Arrival::seconds));
        IntStream.rangeClosed(1, ANTS)
                .forEach(ant -> arrivals.add(new Arrival(ant * SECONDS_BETWEEN_ANTS, 0, NO_BRIDGE)));
        double[][] trails = new double[2][2];
        double[] lastSeconds = new double[2];
        double[] traffic = new double[2];
        for (Arrival ant = arrivals.remove(); ant.seconds < SECONDS; ant = arrivals.remove()) {
            double[] here = trails[ant.end];
            double kept = Math.exp(-DECAY * (ant.seconds - lastSeconds[ant.end]));
            lastSeconds[ant.end] = ant.seconds;
            here[UPPER] = here[UPPER] * kept + (ant.bridge == UPPER ? 1 : 0);
            here[LOWER] = here[LOWER] * kept + (ant.bridge == LOWER ? 1 : 0);
            double odds = Math.pow((K + here[UPPER]) / (K + here[LOWER]), n);
            int bridge = random.nextDouble(1 + odds) < odds ? UPPER : LOWER;
            here[bridge]++;
            traffic[bridge] += ant.seconds > SECONDS / 2.0 ? 1 : 0;
            arrivals.add(new Arrival(ant.seconds + lengths[bridge] / SPEED, 1 - ant.end, bridge));
        }
        return traffic[UPPER] / (traffic[UPPER] + traffic[LOWER]);
    }
}

package org.cellcolony.ai.contest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.hipparchus.random.RandomDataGenerator;
import org.hipparchus.stat.StatUtils;

/**
 * Bradley-Terry ratings on the Elo scale. The intervals come from a Bayesian bootstrap, which gives each seed a random
 * weight, and so keeps all the games of one seed together.
 */
final class Ratings {
    private static final double MEAN = 1500;
    private static final double ELO_PER_LOG_ODDS = 400 / StrictMath.log(10);
    private static final int RESAMPLES = 1000;

    /** The seeds that each policy is taken to have won against each other. It keeps a clean sweep finite. */
    private static final double PRIOR = 0.5;

    /** Keeps a resampled sweep within the precision of the fit. */
    private static final double LEAST_PRIOR = 1e-6;

    /** Sorted, so that the order of entry changes no digit. */
    private final List<String> labels;

    /** By policy, opponent and seed. */
    private final double[][][] scores;

    private final int seeds;

    private Ratings(Collection<String> policies, List<Pairing> pairs) {
        labels = policies.stream().sorted().toList();
        seeds = pairs.get(0).games() / 2;
        scores = new double[labels.size()][labels.size()][0];
        for (Pairing pair : pairs) {
            int first = labels.indexOf(pair.first());
            int second = labels.indexOf(pair.second());
            scores[first][second] = pair.scoresBySeed(pair.first());
            scores[second][first] = pair.scoresBySeed(pair.second());
        }
    }

    /** The best comes first. */
    static List<Standing> standings(Collection<String> policies, List<Pairing> pairs) {
        Ratings ratings = new Ratings(policies, pairs);
        List<Estimate> estimates = ratings.estimate();
        return IntStream.range(0, estimates.size())
                .mapToObj(policy -> new Standing(ratings.labels.get(policy), estimates.get(policy), pairs))
                .sorted(Comparator.comparingDouble(
                        standing -> -standing.rating().value()))
                .toList();
    }

    private List<Estimate> estimate() {
        double[] ratings = fit(() -> 1, () -> PRIOR);
        RandomDataGenerator random = new RandomDataGenerator(0);
        List<double[]> resamples = new ArrayList<>();
        while (resamples.size() < RESAMPLES) {
            resamples.add(fit(() -> random.nextGamma(1, 1), () -> LEAST_PRIOR + random.nextGamma(PRIOR, 1)));
        }
        return IntStream.range(0, ratings.length)
                .mapToObj(policy -> {
                    double[] spread = resamples.stream()
                            .mapToDouble(resample -> resample[policy])
                            .toArray();
                    return new Estimate(
                            ratings[policy], StatUtils.percentile(spread, 2.5), StatUtils.percentile(spread, 97.5));
                })
                .toList();
    }

    private double[] fit(DoubleSupplier seedWeight, DoubleSupplier prior) {
        double[] weights = new double[seeds];
        Arrays.setAll(weights, unused -> seedWeight.getAsDouble());
        double[][] points = new double[scores.length][scores.length];
        for (int policy = 0; policy < scores.length; policy++) {
            for (int opponent = 0; opponent < scores.length; opponent++) {
                points[policy][opponent] = prior.getAsDouble();
                for (int seed = 0; seed < scores[policy][opponent].length; seed++) {
                    points[policy][opponent] += weights[seed] * scores[policy][opponent][seed];
                }
            }
        }
        return Arrays.stream(BradleyTerry.strengths(points))
                .map(strength -> MEAN + ELO_PER_LOG_ODDS * strength)
                .toArray();
    }
}

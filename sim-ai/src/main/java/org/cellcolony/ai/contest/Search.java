package org.cellcolony.ai.contest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.cellcolony.ai.internal.contest.GameSchedule;
import org.hipparchus.optim.ConvergenceChecker;
import org.hipparchus.optim.InitialGuess;
import org.hipparchus.optim.MaxEval;
import org.hipparchus.optim.PointValuePair;
import org.hipparchus.optim.SimpleBounds;
import org.hipparchus.optim.nonlinear.scalar.GoalType;
import org.hipparchus.optim.nonlinear.scalar.ObjectiveFunction;
import org.hipparchus.optim.nonlinear.scalar.noderiv.CMAESOptimizer;
import org.hipparchus.random.Well19937c;

/**
 * One run of CMA-ES over the unit cube. The candidates of a generation share their seeds, so that they compare fairly,
 * and each generation has new ones, so that the search cannot fit a few maps.
 */
final class Search {
    private static final int LEAST_POPULATION = 8;
    private static final double FIRST_SPREAD = 0.3;

    /** How often a candidate outside the bounds is drawn again, before it is moved onto them. */
    private static final int REDRAWS = 2;

    /** One may be chance. The optimiser then widens its spread, which deserves a try. */
    private static final int TIED_GENERATIONS_TO_END = 2;

    private static final int FINALISTS = 4;
    private static final int PLAY_OFF_GAMES_FACTOR = 4;

    /** Higher is better. */
    interface Fitness {
        double of(double[] position, long[] seeds);
    }

    private final int dimensions;
    private final int generations;
    private final int games;
    private final SplittableRandom random;

    /** The best of each generation so far. */
    private final List<double[]> leaders = new ArrayList<>();

    private long[] seeds;
    private double leadingFitness;
    private double trailingFitness;
    private long evaluations;

    /** The latest generations in a row whose candidates all did equally well. */
    private int tiedGenerations;

    Search(int dimensions, int generations, int games, long seed) {
        this.dimensions = dimensions;
        this.generations = generations;
        this.games = games;
        random = new SplittableRandom(seed).split();
        seeds = nextSeeds(games);
    }

    long mostGames() {
        return (1 + (long) generations * population() + (long) Math.min(FINALISTS, generations) * PLAY_OFF_GAMES_FACTOR)
                * games;
    }

    double[] best(Fitness fitness) {
        // The optimiser's own test compares fitness across generations, where it differs with the seeds.
        ConvergenceChecker<PointValuePair> isSettled =
                (generation, one, other) -> tiedGenerations >= TIED_GENERATIONS_TO_END;
        new CMAESOptimizer(generations, 0, true, 0, REDRAWS, new Well19937c(random.nextLong()), false, isSettled)
                .optimize(
                        MaxEval.unlimited(),
                        GoalType.MINIMIZE,
                        new ObjectiveFunction(position -> -evaluate(position, fitness)),
                        new InitialGuess(filled(0.5)),
                        new SimpleBounds(filled(0), filled(1)),
                        new CMAESOptimizer.Sigma(filled(FIRST_SPREAD)),
                        new CMAESOptimizer.PopulationSize(population()));
        return playOff(fitness);
    }

    /** The optimiser asks for its starting point, and then for one generation after another. */
    private double evaluate(double[] position, Fitness fitness) {
        long candidate = evaluations++ - 1;
        if (candidate < 0) {
            return fitness.of(position, seeds);
        }
        if (candidate % population() == 0) {
            seeds = nextSeeds(games);
            leadingFitness = Double.NEGATIVE_INFINITY;
            trailingFitness = Double.POSITIVE_INFINITY;
            leaders.add(position.clone());
        }
        double value = fitness.of(position, seeds);
        if (value > leadingFitness) {
            leadingFitness = value;
            leaders.set(leaders.size() - 1, position.clone());
        }
        trailingFitness = Math.min(trailingFitness, value);
        if (candidate % population() == population() - 1) {
            tiedGenerations = leadingFitness == trailingFitness ? tiedGenerations + 1 : 0;
        }
        return value;
    }

    /** The highest fitness ever seen is mostly an easy set of seeds, so the last leaders meet on a larger set. */
    private double[] playOff(Fitness fitness) {
        long[] shared = nextSeeds(games * PLAY_OFF_GAMES_FACTOR);
        return leaders.stream()
                .skip(Math.max(0, leaders.size() - FINALISTS))
                .map(position -> Map.entry(position, fitness.of(position, shared)))
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    /** Hansen's default, with a floor because games are noisy. */
    private int population() {
        return Math.max(LEAST_POPULATION, 4 + (int) (3 * StrictMath.log(dimensions)));
    }

    /** Negative, so that no check or tournament meets them again. */
    private long[] nextSeeds(int count) {
        return Arrays.stream(GameSchedule.freshSeeds(random.nextLong(), count))
                .map(seed -> -1 - seed)
                .toArray();
    }

    private double[] filled(double value) {
        double[] values = new double[dimensions];
        Arrays.fill(values, value);
        return values;
    }
}

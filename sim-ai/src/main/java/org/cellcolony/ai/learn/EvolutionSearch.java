package org.cellcolony.ai.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.cellcolony.World;
import org.cellcolony.WorldBuilder;
import org.cellcolony.ai.internal.WorkerPool;
import org.hipparchus.random.RandomGenerator;

/** {@link TrainingMethod#EVOLUTION}: a search among {@link Preferences}, and then the steps of {@link Evolution}. */
final class EvolutionSearch implements Improver {
    private static final double LEAST_LEAD = 0.01;
    private static final float[] NO_OPTIMISER = {};

    private final League league;
    private final int pairs;
    private final WorkerPool pool;

    EvolutionSearch(League league, int games, WorkerPool pool) {
        this.league = league;
        this.pool = pool;
        pairs = games / 2;
    }

    @Override
    public Network untrained(Layout layout, int interval, RandomGenerator random) {
        return Evolution.untrained(layout, interval, random);
    }

    @Override
    public Improvement improve(Checkpoint state, int generation, RandomGenerator random) {
        // The only past self so far stands still, and any order would beat it.
        return generation == 1 && !league.hasOnlyPastSelves()
                ? searchPreferences(state.network(), random)
                : evolve(state, generation, random);
    }

    private Improvement searchPreferences(Network untrained, RandomGenerator random) {
        List<TrainingGame> played = new ArrayList<>();
        Preferences best = Preferences.NONE;
        double fitness = 0;
        for (int round = 0; round < Preferences.ROUNDS.size(); round++) {
            List<Preferences> candidates = Preferences.ROUNDS.get(round).apply(best);
            League.Match match = league.drawWithoutSelves(round, random);
            List<TrainingGame> games = pool.map(
                    candidates.size(), game -> play(candidates.get(game).givenTo(untrained, 1), match));
            TrainingGame fittest = Collections.max(games, Comparator.comparingDouble(TrainingGame::fitness));
            best = candidates.get(games.indexOf(fittest));
            fitness = fittest.fitness();
            played.addAll(games);
        }
        // A good order should outlast the noise of the trials that follow, and a poor one should not keep them from a
        // better.
        return new Improvement(best.givenTo(untrained, Math.max(LEAST_LEAD, fitness * fitness)), NO_OPTIMISER, played);
    }

    private Improvement evolve(Checkpoint state, int generation, RandomGenerator random) {
        Network network = state.network();
        List<double[]> noises = new ArrayList<>();
        List<League.Match> matches = new ArrayList<>();
        for (int pair = 0; pair < pairs; pair++) {
            noises.add(Evolution.noise(network, random));
            matches.add(league.draw((long) generation * pairs + pair, state, random));
        }
        List<TrainingGame> games = pool.map(
                2 * pairs,
                game -> play(
                        Evolution.shifted(network, noises.get(game / 2), game % 2 == 0 ? 1 : -1),
                        matches.get(game / 2)));
        double[] gains = new double[pairs];
        Arrays.setAll(
                gains,
                pair -> games.get(2 * pair).fitness() - games.get(2 * pair + 1).fitness());
        return new Improvement(Evolution.next(network, noises, gains), NO_OPTIMISER, games);
    }

    private TrainingGame play(Network network, League.Match match) {
        WorldBuilder builder = World.builder(match.scenario()).seed(match.seed());
        match.others().forEach(builder::policy);
        try (World world = builder.policy(league.colony, network.asPolicy(network.interval))
                .build()) {
            return TrainingGame.play(world, league.colony);
        }
    }
}

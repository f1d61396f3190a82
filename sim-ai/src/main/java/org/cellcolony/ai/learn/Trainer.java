package org.cellcolony.ai.learn;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.WorldBuilder;
import org.cellcolony.ai.internal.WorkerPool;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.policy.Policy;
import org.hipparchus.random.RandomGenerator;
import org.hipparchus.random.Well19937c;

/** Trains a {@link Network} by an evolution strategy. One seed gives the same weights on any number of threads. */
public final class Trainer implements AutoCloseable {
    private static final int GENERATIONS_BETWEEN_SELVES = 10;
    private static final int MOST_SELVES = 8;
    private static final double LEAST_LEAD = 0.01;

    /** Games that are compared share one, so that luck cancels out. */
    private record Match(long seed, Optional<Policy> opponent) {}

    private record Result(Network next, List<TrainingGame> games) {}

    private final Scenario scenario;
    private final String colony;
    private final List<String> rivals;
    private final List<Policy> opponents;
    private final Map<String, Policy> handedIn;
    private final boolean playsPastSelves;
    private final long seed;
    private final int pairs;
    private final WorkerPool pool;
    private Checkpoint state;

    Trainer(TrainerBuilder settings, Optional<Checkpoint> checkpoint) {
        scenario = settings.scenario;
        colony = settings.colony;
        opponents = List.copyOf(settings.opponents);
        handedIn = Map.copyOf(settings.handedIn);
        playsPastSelves = settings.playsPastSelves;
        seed = settings.seed;
        pairs = settings.games / 2;
        rivals = Rivals.names(scenario, colony);
        if (rivals.isEmpty() && (playsPastSelves || !opponents.isEmpty())) {
            throw new InvalidInputException("the scenario has no other colony for an opponent to play");
        }
        Network untrained = Evolution.untrained(settings.interval, random(0));
        state = checkpoint.orElse(new Checkpoint(Checkpoint.settingsOf(settings), untrained, List.of(), List.of()));
        pool = new WorkerPool(settings.threads);
    }

    /** Starts a training in which the network plays this colony. */
    public static TrainerBuilder builder(Scenario scenario, String colony) {
        return new TrainerBuilder(scenario, colony);
    }

    /**
     * Plays one generation of games, and moves the network toward what did well. The first, of up to 30 games, only looks for a good
     * order of preference among the actions, unless past selves are the only opponent.
     */
    public Generation step() {
        int number = state.curve().size() + 1;
        // The only past self so far stands still, and any order would beat it.
        boolean hasOpponent = !playsPastSelves || !opponents.isEmpty();
        Result result = number == 1 && hasOpponent ? searchPreferences() : evolve(number);
        Generation done = new Generation(
                number,
                mean(result.games(), TrainingGame::score),
                mean(result.games(), TrainingGame::fitness),
                World.rulesVersion());
        advance(result.next(), done);
        return done;
    }

    private Result searchPreferences() {
        RandomGenerator random = random(1);
        List<TrainingGame> played = new ArrayList<>();
        Preferences best = Preferences.NONE;
        double fitness = 0;
        for (int round = 0; round < Preferences.ROUNDS.size(); round++) {
            List<Preferences> candidates = Preferences.ROUNDS.get(round).apply(best);
            Match match = new Match(
                    gameSeed(random),
                    opponents.isEmpty() ? Optional.empty() : Optional.of(opponents.get(round % opponents.size())));
            List<TrainingGame> games =
                    playAll(candidates.size(), game -> play(candidates.get(game).givenTo(state.network(), 1), match));
            TrainingGame fittest = Collections.max(games, Comparator.comparingDouble(TrainingGame::fitness));
            best = candidates.get(games.indexOf(fittest));
            fitness = fittest.fitness();
            played.addAll(games);
        }
        // A good order should outlast the noise of the trials that follow, and a poor one should not keep them from a
        // better.
        return new Result(best.givenTo(state.network(), Math.max(LEAST_LEAD, fitness * fitness)), played);
    }

    private Result evolve(int generation) {
        RandomGenerator random = random(generation);
        Network network = state.network();
        List<double[]> noises = new ArrayList<>();
        List<Match> matches = new ArrayList<>();
        for (int pair = 0; pair < pairs; pair++) {
            noises.add(Evolution.noise(network, random));
            matches.add(new Match(gameSeed(random), opponent((long) generation * pairs + pair, random)));
        }
        List<TrainingGame> games = playAll(
                2 * pairs,
                game -> play(
                        Evolution.shifted(network, noises.get(game / 2), game % 2 == 0 ? 1 : -1),
                        matches.get(game / 2)));
        double[] gains = new double[pairs];
        Arrays.setAll(
                gains,
                pair -> games.get(2 * pair).fitness() - games.get(2 * pair + 1).fitness());
        return new Result(Evolution.next(network, noises, gains), games);
    }

    private List<TrainingGame> playAll(int count, IntFunction<TrainingGame> player) {
        TrainingGame[] games = new TrainingGame[count];
        pool.forEach(count, game -> games[game] = player.apply(game));
        return List.of(games);
    }

    private static long gameSeed(RandomGenerator random) {
        return random.nextLong() | Long.MIN_VALUE;
    }

    private RandomGenerator random(int generation) {
        return new Well19937c(new SplittableRandom(new SplittableRandom(seed).nextLong() + generation).nextLong());
    }

    private Optional<Policy> opponent(long turn, RandomGenerator random) {
        int kinds = opponents.size() + (playsPastSelves ? 1 : 0);
        if (kinds == 0) {
            return Optional.empty();
        }
        if (turn % kinds < opponents.size()) {
            return Optional.of(opponents.get((int) (turn % kinds)));
        }
        List<Network> selves = state.pastSelves().isEmpty() ? List.of(state.network()) : state.pastSelves();
        Network self = selves.get(random.nextInt(selves.size()));
        return Optional.of(self.asPolicy(self.interval));
    }

    private TrainingGame play(Network network, Match match) {
        WorldBuilder builder = World.builder(scenario).seed(match.seed());
        handedIn.forEach(builder::policy);
        match.opponent().ifPresent(opponent -> rivals.forEach(rival -> builder.policy(rival, opponent)));
        try (World world =
                builder.policy(colony, network.asPolicy(network.interval)).build()) {
            return TrainingGame.play(world, colony);
        }
    }

    private static double mean(List<TrainingGame> games, ToDoubleFunction<TrainingGame> figure) {
        return games.stream().mapToDouble(figure).reduce(0, Double::sum) / games.size();
    }

    private void advance(Network next, Generation done) {
        List<Network> selves = new ArrayList<>(state.pastSelves());
        if (playsPastSelves && done.number() % GENERATIONS_BETWEEN_SELVES == 0) {
            selves.add(next);
        }
        state = new Checkpoint(
                state.settings(),
                next,
                selves.subList(Math.max(0, selves.size() - MOST_SELVES), selves.size()),
                Stream.concat(state.curve().stream(), Stream.of(done)).toList());
    }

    /** The network as it is now. */
    public Network network() {
        return state.network();
    }

    /** Every generation so far, those before a resume included. */
    public List<Generation> curve() {
        return state.curve();
    }

    /** JSON for {@link TrainerBuilder#resume}. */
    public byte[] checkpoint() {
        return state.toJson().getBytes(UTF_8);
    }

    /** Ends its threads. */
    @Override
    public void close() {
        pool.close();
    }
}

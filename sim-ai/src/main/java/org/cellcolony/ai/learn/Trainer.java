package org.cellcolony.ai.learn;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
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

    /** The two games of a pair share all but the sign of the noise, so that luck cancels out. */
    private record Pair(long seed, Optional<Policy> opponent) {}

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

    /** Plays one generation of games, and moves the network toward what did well. */
    public Generation step() {
        int number = state.curve().size() + 1;
        RandomGenerator random = random(number);
        Network network = state.network();
        List<double[]> noises = new ArrayList<>();
        List<Pair> games = new ArrayList<>();
        for (int pair = 0; pair < pairs; pair++) {
            noises.add(Evolution.noise(network, random));
            games.add(new Pair(random.nextLong() | Long.MIN_VALUE, opponent((long) number * pairs + pair, random)));
        }
        TrainingGame[] trials = new TrainingGame[2 * pairs];
        pool.forEach(trials.length, game -> {
            Network trial = Evolution.shifted(network, noises.get(game / 2), game % 2 == 0 ? 1 : -1);
            trials[game] = play(trial, games.get(game / 2));
        });
        double[] gains = new double[pairs];
        Arrays.setAll(gains, pair -> trials[2 * pair].fitness() - trials[2 * pair + 1].fitness());
        Generation done = new Generation(
                number, mean(trials, TrainingGame::score), mean(trials, TrainingGame::fitness), World.rulesVersion());
        advance(Evolution.next(network, noises, gains), done);
        return done;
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

    private TrainingGame play(Network network, Pair pair) {
        WorldBuilder builder = World.builder(scenario).seed(pair.seed());
        handedIn.forEach(builder::policy);
        pair.opponent().ifPresent(opponent -> rivals.forEach(rival -> builder.policy(rival, opponent)));
        try (World world =
                builder.policy(colony, network.asPolicy(network.interval)).build()) {
            return TrainingGame.play(world, colony);
        }
    }

    private static double mean(TrainingGame[] trials, ToDoubleFunction<TrainingGame> figure) {
        return Stream.of(trials).mapToDouble(figure).reduce(0, Double::sum) / trials.length;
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

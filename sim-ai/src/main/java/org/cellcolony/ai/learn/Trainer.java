package org.cellcolony.ai.learn;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.ai.internal.WorkerPool;
import org.hipparchus.random.RandomGenerator;
import org.hipparchus.random.Well19937c;

/** Trains a {@link Network}. One seed gives the same weights on any number of threads. */
public final class Trainer implements AutoCloseable {
    private static final int GENERATIONS_BETWEEN_SELVES = 10;
    private static final int MOST_SELVES = 8;

    private final boolean playsPastSelves;
    private final long seed;
    private final WorkerPool pool;
    private final Improver improver;
    private Checkpoint state;

    Trainer(TrainerBuilder settings, Optional<Checkpoint> checkpoint) {
        playsPastSelves = settings.playsPastSelves;
        seed = settings.seed;
        League league = new League(settings);
        pool = new WorkerPool(settings.threads);
        improver = settings.method == TrainingMethod.PPO
                ? new Ppo(league, settings.games, pool)
                : new EvolutionSearch(league, settings.games, pool);
        Network untrained = improver.untrained(settings.layout, settings.interval, random(0));
        state = checkpoint.orElse(
                new Checkpoint(Checkpoint.settingsOf(settings), untrained, new float[0], List.of(), List.of()));
    }

    /** Starts a training in which the network plays this colony. */
    public static TrainerBuilder builder(Scenario scenario, String colony) {
        return builder(List.of(scenario), colony);
    }

    /**
     * Starts a training whose games are drawn from a group of scenarios, each of which has this colony.
     *
     * @since 0.2.0
     */
    public static TrainerBuilder builder(List<Scenario> scenarios, String colony) {
        return new TrainerBuilder(scenarios, colony);
    }

    /**
     * Plays one generation of games, and moves the network toward what did well. Under evolution the first, of up to 30 games, only looks for a good
     * order of preference among the actions, unless past selves are the only opponent.
     */
    public Generation step() {
        int number = state.curve().size() + 1;
        Improvement result = improver.improve(state, number, random(number));
        Generation done = new Generation(
                number,
                mean(result.games(), TrainingGame::score),
                mean(result.games(), TrainingGame::fitness),
                World.rulesVersion());
        advance(result, done);
        return done;
    }

    private RandomGenerator random(int generation) {
        return new Well19937c(new SplittableRandom(new SplittableRandom(seed).nextLong() + generation).nextLong());
    }

    private static double mean(List<TrainingGame> games, ToDoubleFunction<TrainingGame> figure) {
        return games.stream().mapToDouble(figure).reduce(0, Double::sum) / games.size();
    }

    private void advance(Improvement result, Generation done) {
        Network next = result.next();
        List<Network> selves = new ArrayList<>(state.pastSelves());
        if (playsPastSelves && done.number() % GENERATIONS_BETWEEN_SELVES == 0) {
            selves.add(next);
        }
        state = new Checkpoint(
                state.settings(),
                next,
                result.optimiser(),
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

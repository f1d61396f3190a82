package org.cellcolony.ai.contest;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.LongConsumer;
import org.cellcolony.Scenario;
import org.cellcolony.ai.internal.WorkerPool;
import org.cellcolony.ai.internal.contest.GameSchedule;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;

/**
 * Searches a scenario's numbers, within bounds, for those with which one colony wins most. The result does not depend
 * on the number of threads.
 *
 * <pre>{@code
 * Tuning.builder(Scenarios.duel(), "red").vary("traits.speed", 40, 120).build().run().scenario();
 * }</pre>
 */
public final class Tuning {
    /** The games of each candidate, unless {@link TuningBuilder#games(int)} gives another number. */
    public static final int DEFAULT_GAMES = 6;

    /** The length of the search, unless {@link TuningBuilder#generations(int)} gives another. */
    public static final int DEFAULT_GENERATIONS = 10;

    /** The seeds of the check, unless {@link TuningBuilder#checkGames(int)} gives another number. */
    public static final int DEFAULT_CHECK_GAMES = 100;

    private final TuningBuilder settings;

    Tuning(TuningBuilder settings) {
        this.settings = settings;
    }

    /**
     * Starts a search on behalf of this colony.
     *
     * @throws InvalidInputException if the colony is unknown or neutral, or has no rival
     * @since 0.2.0
     */
    public static TuningBuilder builder(Scenario scenario, String colony) {
        return new TuningBuilder(scenario, colony);
    }

    /** The same as {@code builder(scenario, colony).build()}. Its settings can be given afterward, by this class's own methods. */
    public static Tuning of(Scenario scenario, String colony) {
        return builder(scenario, colony).build();
    }

    /** As {@link TuningBuilder#vary}, but on this tuning. */
    public Tuning vary(String key, double min, double max) {
        settings.vary(key, min, max);
        return this;
    }

    /** As {@link TuningBuilder#policy}, but on this tuning. */
    public Tuning policy(String colony, Function<PolicySpec, Policy> maker) {
        settings.policy(colony, maker);
        return this;
    }

    /** As {@link TuningBuilder#games(int)}, but on this tuning. */
    public Tuning games(int count) {
        settings.games(count);
        return this;
    }

    /** As {@link TuningBuilder#generations(int)}, but on this tuning. */
    public Tuning generations(int count) {
        settings.generations(count);
        return this;
    }

    /** As {@link TuningBuilder#checkGames(int)}, but on this tuning. */
    public Tuning checkGames(int count) {
        settings.checkGames(count);
        return this;
    }

    /** As {@link TuningBuilder#seed(long)}, but on this tuning. */
    public Tuning seed(long seed) {
        settings.seed(seed);
        return this;
    }

    /** As {@link TuningBuilder#threads(int)}, but on this tuning. */
    public Tuning threads(int count) {
        settings.threads(count);
        return this;
    }

    /** As {@link TuningBuilder#onProgress}, but on this tuning. */
    public Tuning onProgress(LongConsumer listener) {
        settings.onProgress(listener);
        return this;
    }

    /** The most games that {@link #run} will play. */
    public long totalGames() {
        return search().mostGames() + 2L * settings.checkGames;
    }

    /**
     * Searches, and then checks the best values on fresh seeds.
     *
     * @throws InvalidInputException if nothing is varied, or the scenario refuses a combination of values
     * @throws org.cellcolony.error.SimulationException if a policy throws
     */
    public TuningResult run() {
        if (settings.variables.isEmpty()) {
            throw new InvalidInputException("there is nothing to tune; vary at least one key");
        }
        try (WorkerPool pool = new WorkerPool(settings.threads)) {
            CandidateGames candidates =
                    new CandidateGames(settings.colony, settings.makers, pool, new GameCounter(settings.listener));
            candidates.check(settings.scenario);
            candidates.check(settings.scenario.with(values(index -> 0)));
            candidates.check(settings.scenario.with(values(index -> 1)));
            double[] best = search().best((position, seeds) ->
                    candidates.fitness(settings.scenario.with(values(index -> position[index])), seeds));
            Map<String, Number> values = values(index -> best[index]);
            Scenario tuned = settings.scenario.with(values);
            long[] fresh = GameSchedule.freshSeeds(settings.seed, settings.checkGames);
            return new TuningResult(
                    tuned, values, candidates.scores(tuned, fresh), candidates.scores(settings.scenario, fresh));
        }
    }

    private Search search() {
        return new Search(Math.max(1, settings.variables.size()), settings.generations, settings.games, settings.seed);
    }

    private Map<String, Number> values(IntToDoubleFunction positions) {
        Map<String, Number> values = new LinkedHashMap<>();
        for (int index = 0; index < settings.variables.size(); index++) {
            Variable variable = settings.variables.get(index);
            values.put(variable.key(), Variable.plain(variable.valueAt(positions.applyAsDouble(index))));
        }
        return values;
    }
}

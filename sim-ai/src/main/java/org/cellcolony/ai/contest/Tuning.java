package org.cellcolony.ai.contest;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.LongConsumer;
import org.cellcolony.Scenario;
import org.cellcolony.ai.internal.Checks;
import org.cellcolony.ai.internal.Crew;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;

/**
 * Searches a scenario's numbers, within bounds, for those with which one colony wins most. The result does not depend
 * on the number of threads.
 *
 * <pre>{@code
 * Tuning.of(Scenarios.duel(), "red").vary("traits.speed", 40, 120).run().scenario();
 * }</pre>
 */
public final class Tuning {
    /** The games of each candidate, unless {@link #games} gives another number. */
    public static final int DEFAULT_GAMES = 6;

    /** The length of the search, unless {@link #generations} gives another. */
    public static final int DEFAULT_GENERATIONS = 10;

    /** The seeds of the check, unless {@link #checkGames} gives another number. */
    public static final int DEFAULT_CHECK_GAMES = 100;

    private final Scenario scenario;
    private final String colony;
    private final List<Variable> variables = new ArrayList<>();
    private final Map<String, Function<PolicySpec, Policy>> makers = new LinkedHashMap<>();
    private int games = DEFAULT_GAMES;
    private int generations = DEFAULT_GENERATIONS;
    private int checkGames = DEFAULT_CHECK_GAMES;
    private long seed;
    private int threads = Runtime.getRuntime().availableProcessors();
    private LongConsumer listener = played -> {};

    private Tuning(Scenario scenario, String colony) {
        this.scenario = scenario;
        this.colony = Checks.colony(scenario, colony);
        seed = scenario.seed();
        List<String> contenders = Games.contenders(scenario);
        if (!contenders.contains(colony)) {
            throw new InvalidInputException("colony '" + colony + "' is neutral, so it cannot win; choose from "
                    + String.join(", ", contenders));
        }
        if (contenders.size() < 2) {
            throw new InvalidInputException("colony '" + colony
                    + "' has no rival to be tuned against; to compare settings by another measure, use a sweep");
        }
    }

    /**
     * Starts a search on behalf of this colony.
     *
     * @throws InvalidInputException if the colony is unknown or neutral, or has no rival
     */
    public static Tuning of(Scenario scenario, String colony) {
        return new Tuning(scenario, colony);
    }

    /**
     * Lets one number move from {@code min} to {@code max}, both included. A count stays whole.
     *
     * @param key {@code traits.speed}, {@code speed} or {@code parameters.fleeDistance} for the tuned colony alone; or
     *     any other key of {@link Scenario#with}, such as {@code species.archer.traits.speed}
     * @throws InvalidInputException if the key is unknown or given twice, or the scenario refuses a bound
     */
    public Tuning vary(String key, double min, double max) {
        Variable variable = Variable.of(scenario, colony, key, min, max);
        if (variables.stream().anyMatch(other -> other.key().equals(variable.key()))) {
            throw new InvalidInputException(variable.key() + ": this key is varied twice");
        }
        variables.add(variable);
        return this;
    }

    /** Has a colony's policy made by this function, which gets the policy's name and parameters from each candidate. */
    public Tuning policy(String colony, Function<PolicySpec, Policy> maker) {
        makers.put(Checks.colony(scenario, colony), maker);
        return this;
    }

    /** The games by which each candidate is judged. */
    public Tuning games(int count) {
        games = Checks.within("games", count, 1, Games.MOST);
        return this;
    }

    /** The most generations of candidates. The search ends sooner once they all do equally well. */
    public Tuning generations(int count) {
        generations = Checks.within("generations", count, 1, Games.MOST);
        return this;
    }

    /** The fresh seeds on which the best candidate and the untuned scenario are compared. */
    public Tuning checkGames(int count) {
        checkGames = Checks.within("check games", count, 1, Games.MOST);
        return this;
    }

    /** The seed of the search and its games, in place of the scenario's. */
    public Tuning seed(long seed) {
        this.seed = seed;
        return this;
    }

    /** The games played side by side. The default is one for each core. */
    public Tuning threads(int count) {
        threads = Checks.threads(count);
        return this;
    }

    /** Hears the number of finished games after each one, from one thread at a time. */
    public Tuning onProgress(LongConsumer listener) {
        this.listener = listener;
        return this;
    }

    /** The most games that {@link #run} will play. */
    public long totalGames() {
        return search().mostGames() + 2L * checkGames;
    }

    /**
     * Searches, and then checks the best values on fresh seeds.
     *
     * @throws InvalidInputException if nothing is varied, or the scenario refuses a combination of values
     * @throws org.cellcolony.error.SimulationException if a policy throws
     */
    public TuningResult run() {
        if (variables.isEmpty()) {
            throw new InvalidInputException("there is nothing to tune; vary at least one key");
        }
        try (Crew crew = new Crew(threads)) {
            Trial trial = new Trial(colony, makers, crew, new GameCounter(listener));
            trial.check(scenario);
            trial.check(scenario.with(values(index -> 0)));
            trial.check(scenario.with(values(index -> 1)));
            double[] best = search().best(
                            (position, seeds) -> trial.fitness(scenario.with(values(index -> position[index])), seeds));
            Map<String, Number> values = values(index -> best[index]);
            Scenario tuned = scenario.with(values);
            long[] fresh = Games.freshSeeds(seed, checkGames);
            return new TuningResult(tuned, values, trial.scores(tuned, fresh), trial.scores(scenario, fresh));
        }
    }

    private Search search() {
        return new Search(Math.max(1, variables.size()), generations, games, seed);
    }

    private Map<String, Number> values(IntToDoubleFunction positions) {
        Map<String, Number> values = new LinkedHashMap<>();
        for (int index = 0; index < variables.size(); index++) {
            Variable variable = variables.get(index);
            values.put(variable.key(), Variable.plain(variable.valueAt(positions.applyAsDouble(index))));
        }
        return values;
    }
}

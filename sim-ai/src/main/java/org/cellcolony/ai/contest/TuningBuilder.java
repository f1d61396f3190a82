package org.cellcolony.ai.contest;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.cellcolony.Scenario;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.KeyPlaces;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Range;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;

/**
 * Sets up a tuning. Start from {@link Tuning#builder}.
 *
 * @since 0.2.0
 */
public final class TuningBuilder {
    final Scenario scenario;
    final String colony;
    final List<Variable> variables = new ArrayList<>();
    final Map<String, Function<PolicySpec, Policy>> makers = new LinkedHashMap<>();
    int games = Tuning.DEFAULT_GAMES;
    int generations = Tuning.DEFAULT_GENERATIONS;
    int checkGames = Tuning.DEFAULT_CHECK_GAMES;
    long seed;
    int threads = Runtime.getRuntime().availableProcessors();
    LongConsumer listener = played -> {};

    TuningBuilder(Scenario scenario, String colony) {
        this.scenario = scenario;
        this.colony = Problems.checkKnown("colony", colony, scenario.policies().keySet());
        seed = scenario.seed();
        List<String> contenders = scenario.contenders();
        if (!contenders.contains(colony)) {
            throw new InvalidInputException("colony '" + colony + "' is neutral, so it cannot win; choose from "
                    + String.join(", ", contenders));
        }
        if (contenders.size() < 2) {
            throw new InvalidInputException("colony '" + colony
                    + "' has no rival to be tuned against; to compare settings by another measure, use a sweep");
        }
    }

    private TuningBuilder(TuningBuilder other) {
        scenario = other.scenario;
        colony = other.colony;
        variables.addAll(other.variables);
        makers.putAll(other.makers);
        games = other.games;
        generations = other.generations;
        checkGames = other.checkGames;
        seed = other.seed;
        threads = other.threads;
        listener = other.listener;
    }

    /**
     * Lets one number move from {@code min} to {@code max}, both included. A count stays whole.
     *
     * @param key {@code traits.speed}, {@code speed} or {@code parameters.fleeDistance} for the tuned colony alone; or
     *     any other key of {@link Scenario#with}, such as {@code species.archer.traits.speed}
     * @throws InvalidInputException if the key is unknown or sets what another does, or the scenario refuses a bound
     */
    public TuningBuilder vary(String key, double min, double max) {
        Variable variable = Variable.of(scenario, colony, key, min, max);
        if (variables.stream().anyMatch(other -> other.key().equals(variable.key()))) {
            throw new InvalidInputException(variable.key() + ": this key is varied twice");
        }
        Node document = DocumentParser.parse(scenario.toJson(), "scenario");
        KeyPlaces places = KeyPlaces.of(variable.key(), document);
        for (Variable other : variables) {
            if (places.overlaps(KeyPlaces.of(other.key(), document))) {
                throw new InvalidInputException(variable.key() + ": this key and " + other.key()
                        + " vary the same value; keep one of the two, or name each entry in place of *");
            }
        }
        variables.add(variable);
        return this;
    }

    /** Has a colony's policy made by this function, which gets the policy's name and parameters from each candidate. */
    public TuningBuilder policy(String colony, Function<PolicySpec, Policy> maker) {
        makers.put(Problems.checkKnown("colony", colony, scenario.policies().keySet()), maker);
        return this;
    }

    /** The games by which each candidate is judged. */
    public TuningBuilder games(int count) {
        games = Range.whole(1, Games.MOST).checkInt("games", count);
        return this;
    }

    /** The most generations of candidates. The search ends sooner, after two in a row in which all do equally well. */
    public TuningBuilder generations(int count) {
        generations = Range.whole(1, Games.MOST).checkInt("generations", count);
        return this;
    }

    /** The fresh seeds on which the best candidate and the untuned scenario are compared. */
    public TuningBuilder checkGames(int count) {
        checkGames = Range.whole(1, Games.MOST).checkInt("check games", count);
        return this;
    }

    /** The seed of the search and its games, in place of the scenario's. */
    public TuningBuilder seed(long seed) {
        this.seed = seed;
        return this;
    }

    /** The games played side by side. The default is one for each core. */
    public TuningBuilder threads(int count) {
        threads = Range.THREADS.checkInt("threads", count);
        return this;
    }

    /** Hears the number of finished games after each one, from one thread at a time. */
    public TuningBuilder onProgress(LongConsumer listener) {
        this.listener = listener;
        return this;
    }

    /** Builds a search that is ready to run. The builder can be used again. */
    public Tuning build() {
        return new Tuning(new TuningBuilder(this));
    }
}

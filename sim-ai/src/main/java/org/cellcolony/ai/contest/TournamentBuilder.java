package org.cellcolony.ai.contest;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import org.cellcolony.Scenario;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Range;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;

/**
 * Sets up a tournament. Start from {@link Tournament#builder}.
 *
 * @since 0.2.0
 */
public final class TournamentBuilder {
    final Scenario scenario;
    final List<String> sides;
    final Map<String, Policy> entrants = new LinkedHashMap<>();
    final Map<String, Policy> neutrals = new LinkedHashMap<>();
    int gamesPerPair = Tournament.DEFAULT_GAMES;
    long seed;
    int threads = Runtime.getRuntime().availableProcessors();
    LongConsumer listener = games -> {};

    TournamentBuilder(Scenario scenario) {
        this.scenario = scenario;
        seed = scenario.seed();
        sides = scenario.contenders();
        if (sides.size() != 2) {
            throw new InvalidInputException(
                    "a tournament needs a scenario with two colonies that are not neutral, such as duel; this one has "
                            + sides.size() + ": " + String.join(", ", sides));
        }
        if (scenario.teamOf(sides.get(0)).equals(scenario.teamOf(sides.get(1)))) {
            throw new InvalidInputException(
                    "a tournament needs two sides, but " + String.join(" and ", sides) + " are of one team");
        }
    }

    private TournamentBuilder(TournamentBuilder other) {
        scenario = other.scenario;
        sides = other.sides;
        entrants.putAll(other.entrants);
        neutrals.putAll(other.neutrals);
        gamesPerPair = other.gamesPerPair;
        seed = other.seed;
        threads = other.threads;
        listener = other.listener;
    }

    /** Enters a policy under a label of its own. */
    public TournamentBuilder enter(String label, Policy policy) {
        if (entrants.containsKey(label)) {
            throw new InvalidInputException(
                    "the policy '" + label + "' is entered twice; against itself it scores exactly 50%");
        }
        entrants.put(label, policy.spec().isPresent() ? policy : policy.named(PolicySpec.of(label)));
        return this;
    }

    /** Hands a neutral colony this policy, in place of the one that the scenario names. */
    public TournamentBuilder policy(String colony, Policy policy) {
        if (sides.contains(
                Problems.checkKnown("colony", colony, scenario.policies().keySet()))) {
            throw new InvalidInputException(
                    "the entrants play colony '" + colony + "'; only a neutral colony takes another policy");
        }
        neutrals.put(colony, policy);
        return this;
    }

    /** The games of each pair. An odd number is rounded up, so that every seed is played from both sides. */
    public TournamentBuilder games(int count) {
        gamesPerPair = Range.whole(1, Games.MOST).checkInt("games", count) + count % 2;
        return this;
    }

    /** The seed from which those of the games are drawn, in place of the scenario's. */
    public TournamentBuilder seed(long seed) {
        this.seed = seed;
        return this;
    }

    /** The games played side by side. The default is one for each core. */
    public TournamentBuilder threads(int count) {
        threads = Range.THREADS.checkInt("threads", count);
        return this;
    }

    /** Hears the number of finished games after each one, from one thread at a time. */
    public TournamentBuilder onProgress(LongConsumer listener) {
        this.listener = listener;
        return this;
    }

    /** Builds a tournament that is ready to run. The builder can be used again. */
    public Tournament build() {
        return new Tournament(new TournamentBuilder(this));
    }
}

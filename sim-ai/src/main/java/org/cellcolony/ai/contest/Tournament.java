package org.cellcolony.ai.contest;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.WorldBuilder;
import org.cellcolony.ai.internal.Checks;
import org.cellcolony.ai.internal.Crew;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;

/**
 * A round robin. Every pair of policies plays the same seeds, each seed once from either side. The result does not
 * depend on the number of threads.
 *
 * <pre>{@code
 * Tournament.of(Scenarios.duel()).enter("classic", Policies.classic()).enter("mine", mine).games(200).run();
 * }</pre>
 */
public final class Tournament {
    /** The games of each pair, unless {@link #games} gives another number. */
    public static final int DEFAULT_GAMES = 100;

    private final Scenario scenario;
    private final List<String> sides;
    private final Map<String, Policy> entrants = new LinkedHashMap<>();
    private final Map<String, Policy> neutrals = new LinkedHashMap<>();
    private int gamesPerPair = DEFAULT_GAMES;
    private long seed;
    private int threads = Runtime.getRuntime().availableProcessors();
    private LongConsumer listener = games -> {};

    private Tournament(Scenario scenario) {
        this.scenario = scenario;
        seed = scenario.seed();
        sides = Games.contenders(scenario);
        if (sides.size() != 2) {
            throw new InvalidInputException(
                    "a tournament needs a scenario with two colonies that are not neutral, such as duel; this one has "
                            + sides.size() + ": " + String.join(", ", sides));
        }
    }

    /**
     * Starts a tournament in this scenario.
     *
     * @throws InvalidInputException unless exactly two of its colonies are not neutral
     */
    public static Tournament of(Scenario scenario) {
        return new Tournament(scenario);
    }

    /** The two colonies that the entrants take turns to play. */
    public List<String> sides() {
        return sides;
    }

    /** Enters a policy under a label of its own. */
    public Tournament enter(String label, Policy policy) {
        if (entrants.containsKey(label)) {
            throw new InvalidInputException(
                    "the policy '" + label + "' is entered twice; against itself it scores exactly 50%");
        }
        entrants.put(label, policy.spec().isPresent() ? policy : policy.named(PolicySpec.of(label)));
        return this;
    }

    /** Hands a neutral colony this policy, in place of the one that the scenario names. */
    public Tournament policy(String colony, Policy policy) {
        if (sides.contains(Checks.colony(scenario, colony))) {
            throw new InvalidInputException(
                    "the entrants play colony '" + colony + "'; only a neutral colony takes another policy");
        }
        neutrals.put(colony, policy);
        return this;
    }

    /** The games of each pair. An odd number is rounded up, so that every seed is played from both sides. */
    public Tournament games(int count) {
        gamesPerPair = Checks.within("games", count, 1, Games.MOST) + count % 2;
        return this;
    }

    /** The seed from which those of the games are drawn, in place of the scenario's. */
    public Tournament seed(long seed) {
        this.seed = seed;
        return this;
    }

    /** The games played side by side. The default is one for each core. */
    public Tournament threads(int count) {
        threads = Checks.threads(count);
        return this;
    }

    /** Hears the number of finished games after each one, from one thread at a time. */
    public Tournament onProgress(LongConsumer listener) {
        this.listener = listener;
        return this;
    }

    /** The games that {@link #run} will play. */
    public long totalGames() {
        return (long) entrants.size() * (entrants.size() - 1) / 2 * gamesPerPair;
    }

    /**
     * Plays all the games.
     *
     * @throws InvalidInputException if fewer than two policies are entered
     * @throws org.cellcolony.error.SimulationException if a policy throws
     */
    public TournamentResult run() {
        if (entrants.size() < 2) {
            throw new InvalidInputException("a tournament needs at least two policies");
        }
        List<String> labels = List.copyOf(entrants.keySet());
        List<Pairing> pairs = new ArrayList<>();
        GameCounter counter = new GameCounter(listener);
        try (Crew crew = new Crew(threads)) {
            for (int first = 0; first < labels.size(); first++) {
                for (String second : labels.subList(first + 1, labels.size())) {
                    pairs.add(match(labels.get(first), second, crew, counter));
                }
            }
        }
        return new TournamentResult(labels, pairs);
    }

    private Pairing match(String first, String second, Crew crew, GameCounter counter) {
        long[] seeds = Games.freshSeeds(seed, gamesPerPair / 2);
        double[] scores = new double[gamesPerPair];
        crew.forEach(gamesPerPair, game -> {
            String side = sides.get(game % 2);
            WorldBuilder builder = World.builder(scenario)
                    .seed(seeds[game / 2])
                    .policy(side, requireNonNull(entrants.get(first)))
                    .policy(sides.get(1 - game % 2), requireNonNull(entrants.get(second)));
            neutrals.forEach(builder::policy);
            try (World world = builder.build()) {
                world.run();
                scores[game] = Games.score(world, side);
            }
            counter.addGame();
        });
        return new Pairing(first, second, scores);
    }
}

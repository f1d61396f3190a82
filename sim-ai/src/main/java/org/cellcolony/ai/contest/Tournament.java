package org.cellcolony.ai.contest;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.WorldBuilder;
import org.cellcolony.ai.internal.WorkerPool;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.policy.Policy;

/**
 * A round robin. Every pair of policies plays the same seeds, each seed once from either side. The result does not
 * depend on the number of threads.
 *
 * <pre>{@code
 * Tournament.builder(Scenarios.duel())
 *         .enter("classic", Policies.classic())
 *         .enter("mine", mine)
 *         .build()
 *         .run();
 * }</pre>
 */
public final class Tournament {
    /** The games of each pair, unless {@link TournamentBuilder#games} gives another number. */
    public static final int DEFAULT_GAMES = 100;

    private final TournamentBuilder settings;

    Tournament(TournamentBuilder settings) {
        this.settings = settings;
    }

    /**
     * Starts a tournament in this scenario.
     *
     * @throws InvalidInputException unless exactly two of its colonies are not neutral
     * @since 0.2.0
     */
    public static TournamentBuilder builder(Scenario scenario) {
        return new TournamentBuilder(scenario);
    }

    /** The same as {@code builder(scenario).build()}. Its settings can be given afterward, by this class's own methods. */
    public static Tournament of(Scenario scenario) {
        return builder(scenario).build();
    }

    /** The two colonies that the entrants take turns to play. */
    public List<String> sides() {
        return settings.sides;
    }

    /** As {@link TournamentBuilder#enter}, but on this tournament. */
    public Tournament enter(String label, Policy policy) {
        settings.enter(label, policy);
        return this;
    }

    /** As {@link TournamentBuilder#policy}, but on this tournament. */
    public Tournament policy(String colony, Policy policy) {
        settings.policy(colony, policy);
        return this;
    }

    /** As {@link TournamentBuilder#games}, but on this tournament. */
    public Tournament games(int count) {
        settings.games(count);
        return this;
    }

    /** As {@link TournamentBuilder#seed(long)}, but on this tournament. */
    public Tournament seed(long seed) {
        settings.seed(seed);
        return this;
    }

    /** As {@link TournamentBuilder#threads(int)}, but on this tournament. */
    public Tournament threads(int count) {
        settings.threads(count);
        return this;
    }

    /** As {@link TournamentBuilder#onProgress}, but on this tournament. */
    public Tournament onProgress(LongConsumer listener) {
        settings.onProgress(listener);
        return this;
    }

    /** The games that {@link #run} will play. */
    public long totalGames() {
        return (long) settings.entrants.size() * (settings.entrants.size() - 1) / 2 * settings.gamesPerPair;
    }

    /**
     * Plays all the games.
     *
     * @throws InvalidInputException if fewer than two policies are entered
     * @throws org.cellcolony.error.SimulationException if a policy throws
     */
    public TournamentResult run() {
        if (settings.entrants.size() < 2) {
            throw new InvalidInputException("a tournament needs at least two policies");
        }
        List<String> labels = List.copyOf(settings.entrants.keySet());
        List<Pairing> pairs = new ArrayList<>();
        GameCounter counter = new GameCounter(settings.listener);
        try (WorkerPool pool = new WorkerPool(settings.threads)) {
            for (int first = 0; first < labels.size(); first++) {
                for (String second : labels.subList(first + 1, labels.size())) {
                    pairs.add(match(labels.get(first), second, pool, counter));
                }
            }
        }
        return new TournamentResult(labels, pairs);
    }

    private Pairing match(String first, String second, WorkerPool pool, GameCounter counter) {
        long[] seeds = Games.freshSeeds(settings.seed, settings.gamesPerPair / 2);
        double[] scores = new double[settings.gamesPerPair];
        pool.forEach(settings.gamesPerPair, game -> {
            String side = settings.sides.get(game % 2);
            WorldBuilder builder = World.builder(settings.scenario)
                    .seed(seeds[game / 2])
                    .policy(side, requireNonNull(settings.entrants.get(first)))
                    .policy(settings.sides.get(1 - game % 2), requireNonNull(settings.entrants.get(second)));
            settings.neutrals.forEach(builder::policy);
            try (World world = builder.build()) {
                world.run();
                scores[game] = Games.score(world, side);
            }
            counter.addGame();
        });
        return new Pairing(first, second, scores);
    }
}

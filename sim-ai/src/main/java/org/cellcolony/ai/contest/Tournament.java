package org.cellcolony.ai.contest;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.ai.internal.contest.Entrant;
import org.cellcolony.ai.internal.contest.GameList;
import org.cellcolony.ai.internal.contest.GameRow;
import org.cellcolony.ai.internal.contest.GameSchedule;
import org.cellcolony.ai.internal.contest.GameStore;
import org.cellcolony.ai.internal.contest.Referee;
import org.cellcolony.ai.internal.contest.TournamentMap;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Words;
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
        return builder(scenario.name().isEmpty() ? "scenario" : scenario.name(), scenario);
    }

    /**
     * As {@link #builder(Scenario)}, with the name that the map has in the results.
     *
     * @since 0.2.0
     */
    public static TournamentBuilder builder(String name, Scenario scenario) {
        return new TournamentBuilder(name, scenario);
    }

    /** The same as {@code builder(scenario).build()}. Its settings can be given afterward, by this class's own methods. */
    public static Tournament of(Scenario scenario) {
        return builder(scenario).build();
    }

    /** The two colonies that the entrants take turns to play, on the first map. */
    public List<String> sides() {
        return settings.sides;
    }

    /** As {@link TournamentBuilder#enter(String, Policy)}, but on this tournament. */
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

    /** The games that {@link #run()} will play. */
    public long totalGames() {
        return (long) settings.entrants.size()
                * (settings.entrants.size() - 1)
                / 2
                * settings.gamesPerPair
                * settings.maps.size();
    }

    /**
     * Plays all the games.
     *
     * @throws InvalidInputException if fewer than two policies are entered, or one that may not forfeit cannot be loaded
     * @throws org.cellcolony.error.SimulationException if a policy throws, and may not {@linkplain TournamentBuilder#guard forfeit}
     * @throws CancellationException if it is {@linkplain TournamentBuilder#stopWhen stopped}
     */
    public TournamentResult run() {
        if (settings.master.isPresent()) {
            throw new InvalidInputException("a tournament on Spark needs a folder; add --out DIR, or call run(folder)");
        }
        try (Referee referee = new Referee(schedule(), false)) {
            warn(referee);
            return resultOf(GameList.playAll(referee, settings.forRun()), referee.schedule());
        }
    }

    /**
     * As {@link #run()}, into a folder: it plays the games that the folder lacks, and then writes {@code games.csv} and {@code
     * report.html}. After a kill or a stop, the same call goes on. It needs sim-sweep on the class path.
     *
     * @throws InvalidInputException also if the folder is in use or holds another tournament
     * @throws java.io.UncheckedIOException if a file cannot be written; the finished games are kept
     * @since 0.2.0
     */
    public TournamentResult run(Path folder) {
        try (Referee referee = new Referee(schedule(), true);
                GameStore.Folder files = GameStore.installed().open(folder, referee)) {
            warn(referee);
            TournamentResult result = resultOf(files.playMissing(settings.forRun()), referee.schedule());
            files.write(tableOf(result), TournamentPage.of(result, referee.schedule()));
            return result;
        }
    }

    /**
     * Whether a folder already holds this tournament, in part or whole. Nothing is written.
     *
     * @throws InvalidInputException if it holds another, naming what differs
     * @since 0.2.0
     */
    public boolean isStartedIn(Path folder) {
        return GameStore.installed().holds(folder, schedule());
    }

    /**
     * The world of one game at tick 0, to play it again alone. If an entry forfeited in it, the same tick fails.
     *
     * @throws InvalidInputException if one of its entries cannot be loaded
     * @since 0.2.0
     */
    public World world(long game) {
        GameSchedule schedule = schedule();
        Range.whole(0, (double) (schedule.count() - 1)).check("game", (double) game);
        try (Referee referee = new Referee(schedule, false)) {
            return referee.world(game);
        }
    }

    private void warn(Referee referee) {
        settings.warnings.forEach(settings.onWarning);
        referee.warnings().forEach(settings.onWarning);
    }

    private GameSchedule schedule() {
        if (settings.entrants.size() < 2) {
            throw new InvalidInputException("a tournament needs at least two policies");
        }
        if (!settings.allowsCode && !settings.namedCode.isEmpty()) {
            throw new InvalidInputException("the entry " + Words.quote(settings.namedCode.get(0))
                    + " is code; call allowCode(true) if you trust it");
        }
        List<TournamentMap> maps = settings.maps.entrySet().stream()
                .map(map -> TournamentMap.of(map.getKey(), map.getValue(), settings.neutrals))
                .toList();
        return new GameSchedule(
                maps, List.copyOf(settings.entrants.values()), settings.gamesPerPair, settings.seed, settings.limits);
    }

    private static TournamentResult resultOf(Optional<List<GameRow>> rows, GameSchedule schedule) {
        return new TournamentResult(
                schedule.entrants.stream().map(Entrant::label).toList(),
                rows.orElseThrow(() -> new CancellationException("the tournament was stopped")).stream()
                        .map(row -> new Game(row, schedule.at(row.run())))
                        .toList());
    }

    private static Stream<List<?>> tableOf(TournamentResult result) {
        return Stream.concat(
                Stream.of(List.of("game", "scenario", "seed", "first", "second", "winner", "forfeit", "hash")),
                result.games().stream()
                        .map(game -> List.of(
                                game.number(),
                                game.scenario(),
                                game.seed(),
                                game.first(),
                                game.second(),
                                game.winner().orElse(""),
                                game.forfeits(),
                                game.hash().orElse(""))));
    }
}

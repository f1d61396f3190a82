package org.cellcolony.ai.internal.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.PrintStream;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.WorldBuilder;
import org.cellcolony.ai.internal.PolicyFault;
import org.cellcolony.ai.internal.batch.Batch;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.error.SimulationException;
import org.cellcolony.internal.document.Causes;
import org.cellcolony.internal.document.Node;
import org.cellcolony.policy.Policy;
import org.jspecify.annotations.Nullable;

/** Plays a tournament's games, and says who forfeits. Making one compiles the entries. The caller has made sure that code may run. */
public final class Referee implements Batch<GameRow> {
    private final GameSchedule schedule;
    private final boolean keepsLogs;
    private final IdentityHashMap<Entrant, Function<@Nullable PrintStream, Policy>> makers = new IdentityHashMap<>();

    /** By label, the entries that forfeit every game. */
    private final Map<String, InvalidInputException> refused = new LinkedHashMap<>();

    private volatile boolean isClosed;

    /**
     * Unless logs are kept, what entries print goes to standard error.
     *
     * @throws InvalidInputException with the problems of all that cannot be loaded and may not forfeit
     */
    public Referee(GameSchedule schedule, boolean keepsLogs) {
        this.schedule = schedule;
        this.keepsLogs = keepsLogs;
        Set<String> problems = new LinkedHashSet<>();
        schedule.allPlayers().forEach(player -> {
            try {
                makers.put(player, player.prepare(schedule.limits));
            } catch (InvalidInputException refusal) {
                if (schedule.entrants.contains(player) && mayForfeit(player)) {
                    refused.put(player.label(), refusal);
                } else {
                    problems.addAll(refusal.problems());
                }
            }
        });
        if (schedule.entrants.stream().anyMatch(entrant -> !makers.containsKey(entrant) && !mayForfeit(entrant))) {
            problems.add("under the guard (--guard), an entry that cannot be loaded forfeits, and the others go on");
        }
        if (!problems.isEmpty()) {
            throw new InvalidInputException(List.copyOf(problems));
        }
    }

    public GameSchedule schedule() {
        return schedule;
    }

    /** A sentence for each entry that forfeits all its games. */
    public List<String> warnings() {
        return refused.entrySet().stream()
                .map(entry ->
                        entry.getKey() + " forfeits every game, since it " + PolicyFault.reasonOf(entry.getValue()))
                .toList();
    }

    /** Without the guard, a failure of Java code is the tournament's. A process has its own limits, and may always forfeit. */
    private boolean mayForfeit(Entrant entrant) {
        return schedule.limits.or(entrant.ownLimits()).budget().isPresent() || entrant.isProcess();
    }

    /**
     * The world of a game at tick 0. Its scenario is named for the game and its entries.
     *
     * @throws InvalidInputException if one of its entries cannot be loaded
     */
    public World world(long game) {
        GameSchedule.Fixture fixture = schedule.at(game);
        List<String> sides = fixture.map().scenario().contenders();
        String name = "Game " + game + " on " + fixture.map().name() + ": "
                + fixture.first().label() + " (" + sides.get(0) + ") v "
                + fixture.second().label() + " (" + sides.get(1) + ")";
        return world(
                fixture,
                fixture.map().scenario().with("name", Node.of(name)),
                policyOf(fixture.first(), null),
                policyOf(fixture.second(), null));
    }

    private World world(GameSchedule.Fixture fixture, Scenario scenario, Policy first, Policy second) {
        List<String> sides = scenario.contenders();
        WorldBuilder builder = World.builder(scenario)
                .seed(fixture.seed())
                .policy(sides.get(0), first)
                .policy(sides.get(1), second);
        fixture.map()
                .neutrals()
                .forEach((colony, neutral) -> builder.policy(
                        colony, requireNonNull(makers.get(neutral)).apply(null)));
        return builder.build();
    }

    private Policy policyOf(Entrant entrant, @Nullable PrintStream output) {
        InvalidInputException refusal = refused.get(entrant.label());
        if (refusal != null) {
            throw refusal;
        }
        return requireNonNull(makers.get(entrant)).apply(output);
    }

    @Override
    public GameRow run(long game) {
        GameSchedule.Fixture fixture = schedule.at(game);
        Player first = new Player(fixture.first());
        Player second = new Player(fixture.second());
        List<String> sides = fixture.map().scenario().contenders();
        if (first.policy != null && second.policy != null) {
            try (World world = world(fixture, fixture.map().scenario(), first.policy, second.policy)) {
                playToEnd(world);
                return new GameRow(
                        game,
                        World.rulesVersion(),
                        scoreOf(world, sides.get(0)),
                        world.hash(),
                        first.side(),
                        second.side());
            } catch (SimulationException failure) {
                Causes.rethrowShortage(failure);
                Player faulty = failure.colony()
                        .filter(sides::contains)
                        .map(colony -> colony.equals(sides.get(0)) ? first : second)
                        .filter(player -> mayForfeit(player.entrant))
                        .orElseThrow(() -> failure);
                faulty.forfeit = PolicyFault.reasonOf(failure);
            }
        }
        double score = first.forfeit.isEmpty() ? 1 : second.forfeit.isEmpty() ? 0 : 0.5;
        return new GameRow(game, World.rulesVersion(), score, "", first.side(), second.side());
    }

    /** It ends the processes too, whose last words belong in the logs. */
    private void playToEnd(World world) {
        while (world.stopReason().isEmpty()) {
            if (isClosed) {
                throw new CancellationException();
            }
            world.step();
        }
        world.close();
    }

    /** 1 for a win, 0.5 for a game without a winner, and 0 for a loss. */
    public static double scoreOf(World ended, String colony) {
        return ended.winner()
                .map(winner -> ended.winners().contains(ended.colony(colony)) ? 1.0 : 0.0)
                .orElse(0.5);
    }

    @Override
    public void close() {
        isClosed = true;
    }

    /** One entry in one game. */
    private final class Player {
        final Entrant entrant;
        final LogTail log = new LogTail();

        /** Null if it forfeits before the game. */
        @Nullable
        Policy policy;

        String forfeit = "";

        Player(Entrant entrant) {
            this.entrant = entrant;
            try {
                policy = policyOf(entrant, keepsLogs ? new PrintStream(log, false, UTF_8) : null);
            } catch (InvalidInputException refusal) {
                if (!mayForfeit(entrant)) {
                    throw refusal;
                }
                forfeit = PolicyFault.reasonOf(refusal);
            }
        }

        GameRow.Side side() {
            return new GameRow.Side(forfeit, log.text());
        }
    }
}

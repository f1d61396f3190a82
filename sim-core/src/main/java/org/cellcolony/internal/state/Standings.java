package org.cellcolony.internal.state;

import java.util.BitSet;
import java.util.Optional;
import java.util.stream.Stream;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.ScheduledEdit;
import org.cellcolony.rules.StopReason;
import org.cellcolony.rules.StopWhen;

/** Says when a run is over, and who has won. Both go by teams. Neutral colonies count for neither. */
public final class Standings {
    public static final int TIE = -1;

    /** What a frame that shows only a part of its world is told. */
    public record Told(Optional<StopReason> stopReason, int leader) {}

    private Standings() {}

    public static Optional<StopReason> stopReason(WorldState state) {
        // A recorded host may have played on past any ending, or may still add cells.
        return stopReason(state, state.tick < state.replayTicks || state.orders.hasPendingEdits());
    }

    /** As the recorded world saw it, which is what a rule has to see in a replay too. */
    public static Optional<StopReason> stopReasonIfLive(WorldState state) {
        return stopReason(state, false);
    }

    private static Optional<StopReason> stopReason(WorldState state, boolean isReplaying) {
        if (state.told != null) {
            return state.told.stopReason();
        }
        if (state.ending != null && !isReplaying) {
            return Optional.of(StopReason.RULE);
        }
        StopWhen when = isReplaying ? StopWhen.NEVER : state.blueprint.stop().when();
        if (when == StopWhen.OBJECTIVES && majorityHolders(state) != 0) {
            return Optional.of(StopReason.OBJECTIVES);
        }
        int teamsLeft = when == StopWhen.NEVER ? Integer.MAX_VALUE : teamsLeft(state);
        if (teamsLeft == 0) {
            return Optional.of(StopReason.EXTINCTION);
        }
        if (when == StopWhen.LAST_COLONY && teamsLeft == 1) {
            return Optional.of(StopReason.LAST_COLONY);
        }
        if (state.isFull && !isReplaying) {
            return Optional.of(StopReason.MAX_CELLS);
        }
        boolean isTimeUp =
                state.tick >= state.arena.ticks(state.blueprint.stop().seconds());
        return isTimeUp ? Optional.of(StopReason.TIME) : Optional.empty();
    }

    /** The largest colony of the team that wins, and of equals the first; or {@link #TIE}. */
    public static int leader(WorldState state) {
        if (state.told != null) {
            return state.told.leader();
        }
        int leader = TIE;
        for (long left = winners(state); left != 0; left &= left - 1) {
            int colony = Long.numberOfTrailingZeros(left);
            if (leader == TIE || state.counters[colony].population > state.counters[leader].population) {
                leader = colony;
            }
        }
        return leader;
    }

    /** A bit for each colony that wins: by a rule's word, by objectives where those decide, or else by numbers. */
    private static long winners(WorldState state) {
        Ending ending = state.ending;
        if (ending != null && ending.winner() != null) {
            return state.alliesOfColony(state.blueprint.indexOf(ending.winner())) & contenders(state);
        }
        long holders = state.blueprint.stop().when() == StopWhen.OBJECTIVES ? majorityHolders(state) : 0;
        return holders != 0 ? holders : largestOrLastToDie(state);
    }

    private static long largestOrLastToDie(WorldState state) {
        long contenders = contenders(state);
        boolean isAnyAlive = (contenders & living(state)) != 0;
        long leaders = 0;
        long best = -1;
        for (long left = contenders; left != 0; ) {
            long team = contenders & state.alliesOfColony(Long.numberOfTrailingZeros(left));
            long score = score(state, team, isAnyAlive);
            if (score >= best) {
                leaders = score > best ? team : 0;
                best = score;
            }
            left &= ~team;
        }
        return leaders;
    }

    private static long score(WorldState state, long team, boolean isAnyAlive) {
        long population = 0;
        long lastLossTick = -1;
        for (long left = team; left != 0; left &= left - 1) {
            ColonyCounters own = state.counters[Long.numberOfTrailingZeros(left)];
            population += own.population;
            lastLossTick = Math.max(lastLossTick, own.lastLossTick);
        }
        return isAnyAlive ? population : lastLossTick;
    }

    /** A bit for each colony that can win in the team that holds more than half of the objectives. */
    private static long majorityHolders(WorldState state) {
        for (int colony = 0; colony < state.counters.length; colony++) {
            long team = state.alliesOfColony(colony);
            int held = 0;
            for (int objective = 0; objective < state.holders.length; objective++) {
                held += state.isHeldBy(objective, team) ? 1 : 0;
            }
            if (2 * held > state.holders.length) {
                return team & contenders(state);
            }
        }
        return 0;
    }

    /** Those that have cells, or that the schedule will still give some within the run. */
    private static int teamsLeft(WorldState state) {
        long colonies = living(state) & contenders(state);
        if (!state.blueprint.additions().schedule().isEmpty()) {
            return (int) Stream.concat(
                            BitSet.valueOf(new long[] {colonies}).stream().mapToObj(state::teamOf), awaitedTeams(state))
                    .distinct()
                    .count();
        }
        int teams = 0;
        for (long left = colonies; left != 0; teams++) {
            left &= ~state.alliesOfColony(Long.numberOfTrailingZeros(left));
        }
        return teams;
    }

    private static Stream<String> awaitedTeams(WorldState state) {
        Blueprint blueprint = state.blueprint;
        return blueprint.additions().schedule().stream()
                .filter(entry -> isStillToCome(entry, state))
                .flatMap(entry -> entry.colonyReinforced().stream())
                .flatMap(name -> Stream.concat(
                                blueprint.colonies().stream(), blueprint.additions().scheduledColonies().stream())
                        .filter(colony -> colony.name().equals(name))
                        .limit(1))
                .filter(colony -> !colony.isNeutral())
                .map(colony -> blueprint.teamMeantBy(colony.team()));
    }

    private static boolean isStillToCome(ScheduledEdit entry, WorldState state) {
        double tickSeconds = state.arena.tickSeconds();
        long lastTick = state.arena.ticks(state.blueprint.stop().seconds());
        return entry.timesBy(state.tick, tickSeconds) < entry.timesBy(lastTick, tickSeconds);
    }

    private static long living(WorldState state) {
        long colonies = 0;
        for (int colony = 0; colony < state.counters.length; colony++) {
            colonies |= state.counters[colony].population > 0 ? 1L << colony : 0;
        }
        return colonies;
    }

    private static long contenders(WorldState state) {
        long colonies = 0;
        for (int colony = 0; colony < state.counters.length; colony++) {
            colonies |= state.isNeutral(colony) ? 0 : 1L << colony;
        }
        return colonies;
    }
}

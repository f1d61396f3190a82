package org.cellcolony.internal.state;

import java.util.Optional;
import org.cellcolony.rules.StopReason;
import org.cellcolony.rules.StopWhen;

/** Says when a run is over, and who has won. Neutral colonies count for neither. */
public final class Standings {
    public static final int TIE = -1;

    private Standings() {}

    public static Optional<StopReason> stopReason(WorldState state) {
        // A recorded host may have played on past any ending, or may still add cells.
        boolean isReplaying = state.tick < state.replayTicks || state.orders.hasPendingEdits();
        StopWhen when = isReplaying ? StopWhen.NEVER : state.blueprint.stop().when();
        if (when == StopWhen.OBJECTIVES && majorityHolder(state) != TIE) {
            return Optional.of(StopReason.OBJECTIVES);
        }
        if (when != StopWhen.NEVER && contendersAlive(state) == 0) {
            return Optional.of(StopReason.EXTINCTION);
        }
        if (when == StopWhen.LAST_COLONY && contendersAlive(state) == 1) {
            return Optional.of(StopReason.LAST_COLONY);
        }
        if (state.isFull && !isReplaying) {
            return Optional.of(StopReason.MAX_CELLS);
        }
        boolean isTimeUp =
                state.tick >= state.arena.ticks(state.blueprint.stop().seconds());
        return isTimeUp ? Optional.of(StopReason.TIME) : Optional.empty();
    }

    /** Where objectives decide, who holds most of them. Else the largest colony, or the last to die; or {@link #TIE}. */
    public static int leader(WorldState state) {
        if (state.blueprint.stop().when() == StopWhen.OBJECTIVES && majorityHolder(state) != TIE) {
            return majorityHolder(state);
        }
        boolean isAnyAlive = contendersAlive(state) > 0;
        int leader = TIE;
        long best = -1;
        for (int colony = 0; colony < state.counters.length; colony++) {
            ColonyCounters own = state.counters[colony];
            long score = isAnyAlive ? own.population : own.lastLossTick;
            if (score >= best && !state.isNeutral(colony)) {
                leader = score > best ? colony : TIE;
                best = score;
            }
        }
        return leader;
    }

    private static int majorityHolder(WorldState state) {
        for (int colony = 0; colony < state.counters.length; colony++) {
            int held = 0;
            for (int holder : state.holders) {
                held += holder == colony ? 1 : 0;
            }
            if (2 * held > state.holders.length) {
                return colony;
            }
        }
        return TIE;
    }

    private static int contendersAlive(WorldState state) {
        int alive = 0;
        for (int colony = 0; colony < state.counters.length; colony++) {
            alive += state.counters[colony].population > 0 && !state.isNeutral(colony) ? 1 : 0;
        }
        return alive;
    }
}

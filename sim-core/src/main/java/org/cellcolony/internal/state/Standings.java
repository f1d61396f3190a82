package org.cellcolony.internal.state;

import java.util.Optional;
import org.cellcolony.rules.StopReason;
import org.cellcolony.rules.StopWhen;

/** Says when a run is over, and who has won. */
public final class Standings {
    public static final int TIE = -1;

    private Standings() {}

    public static Optional<StopReason> stopReason(WorldState state) {
        // A recorded host may have played on past any ending, or may still add cells.
        boolean isReplaying = state.tick < state.replayTicks || state.orders.hasPendingEdits();
        StopWhen when = isReplaying ? StopWhen.NEVER : state.blueprint.stop().when();
        if (when != StopWhen.NEVER && state.cells.count == 0) {
            return Optional.of(StopReason.EXTINCTION);
        }
        if (when == StopWhen.LAST_COLONY && coloniesAlive(state) == 1) {
            return Optional.of(StopReason.LAST_COLONY);
        }
        if (state.isFull && !isReplaying) {
            return Optional.of(StopReason.MAX_CELLS);
        }
        boolean isTimeUp =
                state.tick >= state.arena.ticks(state.blueprint.stop().seconds());
        return isTimeUp ? Optional.of(StopReason.TIME) : Optional.empty();
    }

    /** The largest colony, or if all are dead the last to die; or {@link #TIE}. */
    public static int leader(WorldState state) {
        int leader = TIE;
        long best = -1;
        for (int colony = 0; colony < state.tallies.length; colony++) {
            Tally tally = state.tallies[colony];
            long score = state.cells.count > 0 ? tally.population : tally.lastLossTick;
            if (score >= best) {
                leader = score > best ? colony : TIE;
                best = score;
            }
        }
        return leader;
    }

    private static int coloniesAlive(WorldState state) {
        int alive = 0;
        for (Tally tally : state.tallies) {
            alive += tally.population > 0 ? 1 : 0;
        }
        return alive;
    }
}

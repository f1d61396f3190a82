package org.cellcolony.internal.state;

import java.util.function.IntBinaryOperator;
import org.cellcolony.rules.Contest;

/** The order in which cells get seats and the last units of food, and kills: unfed for longest first, and then by rank. In a lottery, by rank alone. */
public final class FeedingOrder implements IntBinaryOperator {
    private final Cells cells;

    private final boolean isLottery;

    public FeedingOrder(WorldState state) {
        cells = state.cells;
        isLottery = state.arena.contest() == Contest.LOTTERY;
    }

    @Override
    public int applyAsInt(int a, int b) {
        int byHunger = isLottery ? 0 : Long.compare(cells.mealTick[a], cells.mealTick[b]);
        return byHunger != 0 ? byHunger : Long.compare(cells.rank(a), cells.rank(b));
    }
}

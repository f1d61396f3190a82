package org.cellcolony.internal.state;

import java.util.function.IntBinaryOperator;

/** The order in which cells get seats and the last units of food: unfed for longest first, and then by rank. */
public final class FeedingOrder implements IntBinaryOperator {
    private final Cells cells;

    public FeedingOrder(Cells cells) {
        this.cells = cells;
    }

    @Override
    public int applyAsInt(int a, int b) {
        int byHunger = Long.compare(cells.mealTick[a], cells.mealTick[b]);
        return byHunger != 0 ? byHunger : Long.compare(cells.rank(a), cells.rank(b));
    }
}

package org.cellcolony.internal.tick;

import java.util.function.IntBinaryOperator;
import org.cellcolony.event.Event;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.FeedingOrder;
import org.cellcolony.internal.state.Fixed;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;

/** Makes a meal of each cell that this tick's blows have killed. Of the living hunters that hit it, the first in the feeding order eats. */
final class Kills {
    private final WorldState state;
    private final Cells cells;
    private final Meals meals;
    private final IntBinaryOperator byTurn;

    // One entry for each hit that would be worth a meal.
    private final IntList hunters = new IntList();
    private final IntList victims = new IntList();

    private final IntList fatal = new IntList();

    Kills(WorldState state, Meals meals) {
        this.state = state;
        this.meals = meals;
        cells = state.cells;
        FeedingOrder order = new FeedingOrder(state);
        byTurn = (a, b) -> victims.get(a) != victims.get(b)
                ? cells.compareIds(victims.get(a), victims.get(b))
                : order.applyAsInt(hunters.get(a), hunters.get(b));
    }

    void noteHit(int hunter, int victim) {
        if (state.web.hasPrey && state.web.worthOfKill(hunter, victim) > 0) {
            hunters.add(hunter);
            victims.add(victim);
        }
    }

    /** Comes after all blows. */
    void feedHunters() {
        fatal.clear();
        for (int hit = 0; hit < victims.size(); hit++) {
            if (cells.health[victims.get(hit)] == 0 && cells.health[hunters.get(hit)] > 0) {
                fatal.add(hit);
            }
        }
        fatal.sort(byTurn);
        for (int index = 0; index < fatal.size(); index++) {
            int hit = fatal.get(index);
            if (index == 0 || victims.get(fatal.get(index - 1)) != victims.get(hit)) {
                double worth = state.web.worthOfKill(hunters.get(hit), victims.get(hit));
                meals.eat(hunters.get(hit), worth);
                state.events.ofCell(Event.Kind.ATE, hunters.get(hit), cells.id[victims.get(hit)], Fixed.of(worth));
            }
        }
        hunters.clear();
        victims.clear();
    }
}

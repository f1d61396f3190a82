package org.cellcolony.internal.tick;

import org.cellcolony.event.Event;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Fixed;
import org.cellcolony.internal.state.Traits;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.rules.Trigger;

/** What a cell gains by eating: from a base, a kill or a field. Worths are in meals. */
final class Meals {
    /** Above any {@code mealsToSplit}, and small enough for {@link Fixed}. */
    private static final int MOST = 2_000_000_000;

    private final WorldState state;
    private final Cells cells;
    private final Abilities abilities;

    Meals(WorldState state, Abilities abilities) {
        this.state = state;
        this.abilities = abilities;
        cells = state.cells;
    }

    /** A meal that the cell stops for, whatever its worth. */
    void eat(int cell, double worth) {
        add(cell, worth);
        markFed(cell);
        cells.wakeTick[cell] = Math.max(cells.wakeTick[cell], state.tick + cells.traits[cell].feedCooldown);
    }

    /** Uptake needs no rest, and feeds the cell each time that it adds up to a whole meal. */
    void absorb(int cell, double worth) {
        long whole = add(cell, worth);
        if (whole > 0) {
            markFed(cell);
            state.events.ofCell(Event.Kind.ATE, cell, Cells.NO_ID, whole * Fixed.ONE);
        }
    }

    private void markFed(int cell) {
        cells.mealTick[cell] = state.tick;
        abilities.fire(Trigger.MEAL, cell, Cells.NONE);
    }

    /** Returns the whole meals that it makes. */
    private long add(int cell, double worth) {
        long parts = cells.partMeals.get(cell) + Fixed.of(Math.min(MOST, worth));
        long whole = parts / Fixed.ONE;
        cells.partMeals.set(cell, parts % Fixed.ONE);
        cells.meals[cell] = (int) Math.min(MOST, cells.meals[cell] + whole);
        state.countersOf(cell).meals += whole;
        return whole;
    }

    /** Gives a daughter half of what her parent ate beyond its need, so that growth does not depend on the size of a meal. */
    static void passOnSurplus(Cells cells, int parent, int daughter) {
        Traits traits = cells.traits[parent];
        if (traits.nature.weighsMeals()) {
            long half = ((cells.meals[parent] - traits.mealsToSplit) * Fixed.ONE + cells.partMeals.get(parent)) / 2;
            cells.meals[daughter] = (int) (half / Fixed.ONE);
            cells.partMeals.set(daughter, half % Fixed.ONE);
        }
    }
}

package org.cellcolony.internal.tick;

import static java.util.Objects.requireNonNull;

import java.util.function.IntBinaryOperator;
import org.cellcolony.internal.scenario.Exchange;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.FieldAmounts;
import org.cellcolony.internal.state.Fixed;
import org.cellcolony.internal.state.HealthChanges;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.terrain.Squares;
import org.cellcolony.internal.util.Finds;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.TickWorkers;

/** Cells take from the fields, are harmed by them, and secrete into them. All meet a field as it was when they decided. */
final class FieldExchange {
    private final WorldState state;
    private final Cells cells;
    private final TickWorkers workers;

    private final Meals meals;
    private final TickWorkers.Job measure = this::measure;
    private final Finds found;
    private final IntList involved = new IntList();
    private final IntList shortOfFood = new IntList();
    private final IntBinaryOperator byId;
    private final IntBinaryOperator bySquare;

    /** The place of the field whose turn it is. */
    private int field;

    // By slot, for the cells that are involved with that field. Amounts are in the billionths of Fixed.
    private int[] square = {};
    private long[] available = {};
    private long[] taken = {};
    private long[] harm = {};
    private long[] secreted = {};

    FieldExchange(WorldState state, TickWorkers workers, Meals meals) {
        this.state = state;
        this.workers = workers;

        this.meals = meals;
        cells = state.cells;
        found = new Finds(workers);
        byId = cells::compareIds;
        bySquare = (a, b) -> square[a] != square[b] ? Integer.compare(square[a], square[b]) : cells.compareIds(a, b);
    }

    void exchange() {
        if (square.length < cells.count) {
            square = new int[cells.capacity()];
            available = new long[cells.capacity()];
            taken = new long[cells.capacity()];
            harm = new long[cells.capacity()];
            secreted = new long[cells.capacity()];
        }
        for (field = 0; field < state.fields.length; field++) {
            workers.share(cells.count, Cells.SLOTS_PER_SHARE, measure);
            found.drainUnsortedInto(involved);
            // The order of the cells shows only in their events.
            if (state.events.isNoting()) {
                involved.sort(byId);
            }
            takeUp(state.fields[field]);
            for (int index = 0; index < involved.size(); index++) {
                affect(involved.get(index), state.fields[field]);
            }
        }
    }

    private void measure(int worker, int first, int end) {
        FieldAmounts amounts = state.fields[field];
        double seconds = state.arena.tickSeconds();
        for (int cell = first; cell < end; cell++) {
            Exchange own = cells.traits[cell].nature.exchange();
            Exchange.Uptake uptake = own.uptakeOf(field);
            Exchange.Harm poison = own.harmOf(field);
            secreted[cell] = Fixed.of(cells.secretion.of(cell, field) * seconds);
            boolean isInvolved = uptake != null || poison != null || secreted[cell] > 0;
            square[cell] = isInvolved ? amounts.squares.at(cells.x[cell], cells.y[cell]) : Squares.NONE;
            if (square[cell] != Squares.NONE) {
                double level = amounts.concentration(square[cell]);
                available[cell] = amounts.get(square[cell]);
                taken[cell] = uptake == null || level == 0
                        ? 0
                        : Fixed.of(uptake.rate() * seconds * level / (uptake.half() + level));
                harm[cell] = poison == null ? 0 : Fixed.of(poison.rate() * seconds * level);
                found.add(worker, cell);
            }
        }
    }

    /** A square that is asked for more than it holds is marked as negative, and then shared out. */
    private void takeUp(FieldAmounts amounts) {
        for (int index = 0; index < involved.size(); index++) {
            int cell = involved.get(index);
            amounts.set(square[cell], Math.max(-1, amounts.get(square[cell]) - taken[cell]));
        }
        shortOfFood.clear();
        for (int index = 0; index < involved.size(); index++) {
            if (amounts.get(square[involved.get(index)]) < 0) {
                shortOfFood.add(involved.get(index));
            }
        }
        shortOfFood.sort(bySquare);
        for (int first = 0; first < shortOfFood.size(); ) {
            first = shareOut(first, amounts);
        }
    }

    /** Each cell of one square gets the same share of what it asked for. Returns where the next square's cells start. */
    private int shareOut(int first, FieldAmounts amounts) {
        int shared = square[shortOfFood.get(first)];
        int end = first;
        double asked = 0;
        while (end < shortOfFood.size() && square[shortOfFood.get(end)] == shared) {
            asked += (double) taken[shortOfFood.get(end++)];
        }
        long left = available[shortOfFood.get(first)];
        double share = (double) left / asked;
        for (int index = first; index < end; index++) {
            int cell = shortOfFood.get(index);
            taken[cell] = Math.min(left, (long) ((double) taken[cell] * share));
            left -= taken[cell];
        }
        amounts.set(shared, left);
        return end;
    }

    private void affect(int cell, FieldAmounts amounts) {
        if (taken[cell] > 0) {
            meals.absorb(
                    cell,
                    Fixed.toDouble(taken[cell])
                            * requireNonNull(
                                            cells.traits[cell].nature.exchange().uptakeOf(field))
                                    .worth());
        }
        HealthChanges.harm(state, cell, harm[cell], Cells.NO_ID);
        if (secreted[cell] > 0) {
            amounts.add(square[cell], secreted[cell]);
        }
    }
}

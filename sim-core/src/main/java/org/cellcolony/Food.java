package org.cellcolony;

import org.cellcolony.internal.space.Discs;
import org.cellcolony.internal.state.Fixed;
import org.cellcolony.internal.state.WorldState;

/** A handle on a food base. The static methods describe bases for a scenario or {@link World#addFood}. */
public final class Food extends Entity {
    Food(WorldState state, int slot) {
        super(state, state.bases.id[slot], slot);
    }

    /** A base at a point. */
    public static FoodSpec at(double x, double y) {
        return new FoodSpec().at(x, y);
    }

    /** Bases scattered over the whole world by the seed. */
    public static FoodSpec scattered(int count) {
        return new FoodSpec().count(count);
    }

    /** A base with no place: for {@link Tile#food}, where the map gives that, and for {@link Edit#setFood}. */
    public static FoodSpec base() {
        return new FoodSpec();
    }

    /** The units left. A meal takes one. */
    public double amount() {
        return Fixed.toDouble(state.bases.amount[slot()]);
    }

    /** The units that the base started with, and regrows to. */
    public double fullAmount() {
        return Fixed.toDouble(state.bases.fullAmount[slot()]);
    }

    /**
     * Its kind, which is {@code plain} unless it was given another.
     *
     * @since 0.2.0
     */
    public String kind() {
        return state.kindOf(slot());
    }

    /** How many cells the base can seat. */
    public int seats() {
        return state.bases.seats[slot()];
    }

    /** How many cells have a seat here. */
    public int seatsTaken() {
        return state.bases.seatsTaken[slot()];
    }

    @Override
    Discs discs() {
        return state.bases;
    }

    @Override
    int find(int hint) {
        return state.bases.find(id(), hint);
    }
}

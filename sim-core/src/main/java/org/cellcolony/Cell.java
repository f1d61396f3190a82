package org.cellcolony;

import java.util.Optional;
import java.util.OptionalLong;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.physics.Rays;
import org.cellcolony.internal.space.Discs;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Fixed;
import org.cellcolony.internal.state.StandingOrder;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.order.Order;
import org.cellcolony.rules.Activity;
import org.cellcolony.rules.Trait;

/** A handle on a cell. The static methods describe cells for a scenario. */
public final class Cell extends Entity {
    Cell(WorldState state, int slot) {
        super(state, state.cells.id[slot], slot);
    }

    /** One cell at a point, or with {@link CellSpec#count} a group around it. */
    public static CellSpec at(double x, double y) {
        return new CellSpec().at(x, y);
    }

    /** Cells scattered over the whole world by the seed. */
    public static CellSpec scattered(int count) {
        return new CellSpec().count(count);
    }

    /** Cells for {@link Tile#cells}, where the map gives the place. */
    public static CellSpec group(int count) {
        return new CellSpec().count(count);
    }

    /** The name of the cell's species, if it has one. */
    public Optional<String> species() {
        return Optional.ofNullable(state.speciesName(slot()));
    }

    /** The cell's colony. */
    public Colony colony() {
        return new Colony(state, state.cells.colony[slot()]);
    }

    /** The id of the cell that split into this one. Empty if the scenario or an edit added it. */
    public OptionalLong parentId() {
        long parent = state.cells.parent[slot()];
        return parent == Cells.NO_ID ? OptionalLong.empty() : OptionalLong.of(parent);
    }

    /** The health left. A cell at 0 dies in the next tick. */
    public double health() {
        return Fixed.toDouble(state.cells.health[slot()]);
    }

    /** The value of one of the cell's traits. */
    public double trait(Trait trait) {
        return state.cells.traits[slot()].get(trait);
    }

    /** Seconds since the cell's birth. */
    public double age() {
        return state.arena.seconds(state.ticksAlive(slot()));
    }

    /** Seconds since the cell's last meal, or its birth. */
    public double secondsUnfed() {
        return state.arena.seconds(state.ticksUnfed(slot()));
    }

    /** The meals that the cell has had. */
    public int meals() {
        return state.cells.meals[slot()];
    }

    /** Whether the cell is past half of the time in which it starves. */
    public boolean isHungry() {
        return state.isHungry(slot());
    }

    /** Whether the cell is resting after a meal, a blow or its birth. */
    public boolean isResting() {
        return state.isResting(slot());
    }

    /** Whether an ability is slowing the cell. */
    public boolean isSlowed() {
        return state.slowOf(slot()) > 0;
    }

    /** Whether attackers that have it in reach must strike it first. */
    public boolean isTaunting() {
        return state.isTaunting(slot());
    }

    /** The kind of the cell's intention. */
    public Activity activity() {
        return state.cells.activity(slot());
    }

    /** The id of the cell that it attacks, or of the base that it walks to. */
    public OptionalLong targetId() {
        long target = state.cells.target[slot()];
        return target == Cells.NO_ID ? OptionalLong.empty() : OptionalLong.of(target);
    }

    /** The x of the point that it walks toward; its own if it is idle. */
    public double goalX() {
        return activity() == Activity.IDLE ? x() : state.cells.goalX[slot()];
    }

    /** The y of the point that it walks toward; its own if it is idle. */
    public double goalY() {
        return activity() == Activity.IDLE ? y() : state.cells.goalY[slot()];
    }

    /** Whether another cell of this world is in its sight, so that an attack on it is possible. */
    public boolean sees(Cell other) {
        if (other.state != state) {
            throw new InvalidInputException(other + " belongs to another world or frame");
        }
        return new Rays(state.terrain).sees(state.cells, slot(), other.slot());
    }

    /** The kind of order that it is carrying out, or empty while it follows its policy. */
    public Optional<Order.Kind> order() {
        return Optional.ofNullable(state.cells.standingOrders.get(slot())).map(StandingOrder::kind);
    }

    /** One of the floats that its policy keeps in it. */
    public float memory(int index) {
        return state.cells.memory.get(slot(), index);
    }

    /**
     * The value of one of its variables.
     *
     * @since 0.2.0
     */
    public double variable(String name) {
        return state.cells.variables.get(slot(), name);
    }

    /**
     * The number that it shows to other cells.
     *
     * @since 0.2.0
     */
    public double signal() {
        return state.cells.signals.get(slot());
    }

    /** The base where the cell has a seat. */
    public Optional<Food> seat() {
        int base = state.seatOf(slot());
        return base == Cells.NONE ? Optional.empty() : Optional.of(new Food(state, base));
    }

    @Override
    Discs discs() {
        return state.cells;
    }

    @Override
    int find(int hint) {
        return state.cells.find(id(), hint);
    }
}

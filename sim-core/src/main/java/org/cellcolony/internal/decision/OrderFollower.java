package org.cellcolony.internal.decision;

import org.cellcolony.internal.sensing.Sight;
import org.cellcolony.internal.state.Bases;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.StandingOrder;
import org.cellcolony.internal.state.WorldState;

/** Forms the intention of a cell that has an order, in place of its policy. */
final class OrderFollower {
    private static final double NEAR_WALL_IN_RADII = 8;

    private final WorldState state;
    private final Cells cells;
    private final Decision decision;

    private final Sight sight;

    OrderFollower(WorldState state, Sight sight, Decision decision) {
        this.sight = sight;
        this.state = state;
        this.cells = state.cells;
        this.decision = decision;
    }

    /** Returns false if the cell is its policy's: it has no order, or has just finished it. */
    boolean follow(int cell) {
        StandingOrder standingOrder = cells.standingOrders.get(cell);
        if (standingOrder == null) {
            return false;
        }
        decision.begin(cell);
        boolean isUnderWay = switch (standingOrder.kind()) {
            case MOVE -> move(cell, standingOrder);
            case ATTACK -> attack(standingOrder);
            case FEED -> feed(cell, standingOrder);
            case HOLD -> true;
            case RELEASE -> false;
        };
        if (!isUnderWay) {
            cells.standingOrders.set(cell, null);
            cells.makeIdle(cell);
        }
        return isUnderWay;
    }

    private boolean move(int cell, StandingOrder standingOrder) {
        // Cells that stopped at the rim of their group's circle could plug a door.
        double arrival = isNearWall(cell) ? cells.radius(cell) : standingOrder.arrival();
        decision.walkTo(standingOrder.x(), standingOrder.y(), Math.min(arrival, standingOrder.arrival()));
        return decision.applyIfPossible() && !sight.hasArrived(cell);
    }

    private boolean isNearWall(int cell) {
        double x = cells.x[cell];
        double y = cells.y[cell];
        return state.terrain.hasWalls()
                && !cells.traits[cell].flies
                && !state.terrain.isClear(x, y, x, y, NEAR_WALL_IN_RADII * cells.radius(cell));
    }

    private boolean attack(StandingOrder standingOrder) {
        decision.attack(standingOrder.target());
        return decision.applyIfPossible();
    }

    private boolean feed(int cell, StandingOrder standingOrder) {
        Bases bases = state.bases;
        int base = bases.find(standingOrder.target(), cells.targetSlot[cell]);
        // A newborn's birth counts as its last meal, but does not fulfil the order that it inherited.
        // A cell that can feed in other ways is relieved of the order by the meal itself, in Actions.
        boolean hasEaten = !cells.traits[cell].nature.weighsMeals()
                && cells.mealTick[cell] > cells.birthTick[cell]
                && cells.mealTick[cell] >= standingOrder.since();
        if (base == Cells.NONE || hasEaten) {
            return false;
        }
        if (state.canEat(cell) && bases.covers(base, cells.x[cell], cells.y[cell])) {
            decision.eat();
        } else {
            decision.walkToKnownBase(base, bases.radius[base] / 2);
        }
        return decision.applyIfPossible();
    }
}

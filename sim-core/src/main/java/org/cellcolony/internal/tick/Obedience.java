package org.cellcolony.internal.tick;

import org.cellcolony.internal.state.Bases;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Duty;
import org.cellcolony.internal.state.WorldState;

/** Forms the intention of a cell that has an order, in place of its policy. */
final class Obedience {
    private final WorldState state;
    private final Cells cells;
    private final Decision decision;

    private final Sight sight;

    Obedience(WorldState state, Sight sight, Decision decision) {
        this.sight = sight;
        this.state = state;
        this.cells = state.cells;
        this.decision = decision;
    }

    /** Returns false if the cell is its policy's: it has no order, or has just finished it. */
    boolean obey(int cell) {
        Duty duty = cells.duty(cell);
        if (duty == null) {
            return false;
        }
        decision.begin(cell);
        boolean isUnderWay = switch (duty.kind()) {
            case MOVE -> move(cell, duty);
            case ATTACK -> attack(duty);
            case FEED -> feed(cell, duty);
            case HOLD -> true;
            case RELEASE -> false;
        };
        if (!isUnderWay) {
            cells.setDuty(cell, null);
            cells.makeIdle(cell);
        }
        return isUnderWay;
    }

    private boolean move(int cell, Duty duty) {
        decision.walkTo(duty.x(), duty.y(), duty.arrival());
        return decision.applyIfPossible() && !sight.hasArrived(cell);
    }

    private boolean attack(Duty duty) {
        decision.attack(duty.target());
        return decision.applyIfPossible();
    }

    private boolean feed(int cell, Duty duty) {
        Bases bases = state.bases;
        int base = bases.find(duty.target(), cells.targetSlot[cell]);
        // A newborn's birth counts as its last meal, but does not fulfil the order that it inherited.
        boolean hasEaten = cells.meals[cell] > 0 && cells.mealTick[cell] >= duty.since();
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

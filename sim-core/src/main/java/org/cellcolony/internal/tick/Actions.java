package org.cellcolony.internal.tick;

import java.util.function.IntBinaryOperator;
import org.cellcolony.event.Event;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Fixed;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.rules.Activity;

/** Meals and blows. All are chosen before any happens, so two cells can kill each other. */
final class Actions {
    /** Rims that rounding leaves this share of the two radii apart still touch, so a range of 0 can strike. */
    private static final double TOUCH_TOLERANCE = 1e-6;

    private final WorldState state;
    private final Cells cells;
    private final IntList eaters = new IntList();
    private final IntList strikers = new IntList();
    private final Need byNeed;
    private final IntBinaryOperator byId;

    Actions(WorldState state) {
        this.state = state;
        this.cells = state.cells;
        byNeed = new Need(cells);
        byId = cells::compareIds;
    }

    void feedAndFight() {
        eaters.clear();
        strikers.clear();
        for (int cell = 0; cell < cells.count; cell++) {
            if (cells.activity[cell] == Activity.EAT) {
                eaters.add(cell);
            } else if (cells.activity[cell] == Activity.ATTACK) {
                strikeOrChase(cell, cells.targetSlot[cell]);
            }
        }
        eaters.sort(byNeed);
        for (int index = 0; index < eaters.size(); index++) {
            eat(eaters.get(index));
        }
        strikers.sort(byId);
        for (int index = 0; index < strikers.size(); index++) {
            strike(strikers.get(index));
        }
    }

    private void strikeOrChase(int cell, int enemy) {
        double reach =
                (cells.radius(cell) + cells.radius(enemy)) * (1 + TOUCH_TOLERANCE) + cells.traits[cell].attackRange;
        if (cells.distanceSquared(cell, cells.x[enemy], cells.y[enemy]) <= reach * reach) {
            strikers.add(cell);
            return;
        }
        // Two fast cells that each ran to where the other was would swap places for ever, so they aim to meet halfway.
        boolean isMutual = cells.target[enemy] == cells.id[cell];
        cells.goalX[cell] = isMutual ? (cells.x[cell] + cells.x[enemy]) / 2 : cells.x[enemy];
        cells.goalY[cell] = isMutual ? (cells.y[cell] + cells.y[enemy]) / 2 : cells.y[enemy];
    }

    private void eat(int cell) {
        int base = cells.seat[cell];
        if (state.bases.hasMeal(base)) {
            state.bases.amount[base] -= Fixed.ONE;
            state.bases.markChanged();
            cells.meals[cell]++;
            cells.mealTick[cell] = state.tick;
            cells.wakeTick[cell] = state.tick + cells.traits[cell].feedCooldown;
            state.tallyOf(cell).meals++;
            state.events.ofCell(Event.Kind.ATE, cell, state.bases.id[base], Fixed.ONE);
            if (!state.bases.hasMeal(base)) {
                state.events.ofBase(Event.Kind.FOOD_EMPTIED, base);
            }
        }
        cells.makeIdle(cell);
    }

    private void strike(int cell) {
        int enemy = cells.targetSlot[cell];
        long damage = Math.min(cells.health[enemy], cells.traits[cell].attackPower);
        cells.health[enemy] -= damage;
        state.events.ofCell(Event.Kind.STRUCK, cell, cells.id[enemy], damage);
        cells.wakeTick[cell] = state.tick + cells.traits[cell].attackCooldown;
        cells.makeIdle(cell);
    }
}

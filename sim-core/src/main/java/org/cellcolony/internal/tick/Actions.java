package org.cellcolony.internal.tick;

import java.util.function.IntBinaryOperator;
import org.cellcolony.event.Event;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Fixed;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.rules.Activity;
import org.cellcolony.rules.Trigger;

/** Meals and blows. All are chosen before any happens, so two cells can kill each other. */
final class Actions {

    private final WorldState state;
    private final Cells cells;
    private final IntList eaters = new IntList();
    private final IntList strikers = new IntList();
    private final Need byNeed;
    private final IntBinaryOperator byId;

    private final Blows blows;
    private final Abilities abilities;

    Actions(WorldState state, Blows blows, Abilities abilities) {
        this.blows = blows;
        this.abilities = abilities;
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
        int victim = blows.victimOf(cell, enemy);
        if (victim != Cells.NONE) {
            cells.targetSlot[cell] = victim;
            strikers.add(cell);
            return;
        }
        // Two fast cells that each ran to where the other was would swap places for ever, so they aim to meet halfway.
        // With walls, the straight way between them may not be one that they can walk.
        boolean isMutual = cells.target[enemy] == cells.id[cell] && isOpenBetween(cell, enemy);
        cells.goalX[cell] = isMutual ? (cells.x[cell] + cells.x[enemy]) / 2 : cells.x[enemy];
        cells.goalY[cell] = isMutual ? (cells.y[cell] + cells.y[enemy]) / 2 : cells.y[enemy];
    }

    private boolean isOpenBetween(int cell, int enemy) {
        return !state.land.hasWalls()
                || state.land.isClear(cells.x[cell], cells.y[cell], cells.x[enemy], cells.y[enemy], cells.radius(cell));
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
            abilities.fire(Trigger.MEAL, cell, Cells.NONE);
            state.events.ofCell(Event.Kind.ATE, cell, state.bases.id[base], Fixed.ONE);
            if (!state.bases.hasMeal(base)) {
                state.events.ofBase(Event.Kind.FOOD_EMPTIED, base);
            }
        }
        cells.makeIdle(cell);
    }

    private void strike(int cell) {
        blows.strike(cell, cells.targetSlot[cell]);
        cells.wakeTick[cell] = state.tick + cells.traits[cell].attackCooldown;
        cells.makeIdle(cell);
    }
}

package org.cellcolony.internal.tick;

import java.util.List;
import java.util.function.IntBinaryOperator;
import org.cellcolony.event.Event;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.FeedingOrder;
import org.cellcolony.internal.state.Fixed;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.Finds;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.TickWorkers;
import org.cellcolony.rules.Activity;

/** Meals and blows. All are chosen before any happens, so two cells can kill each other. */
final class Actions {

    private final WorldState state;
    private final Cells cells;
    private final IntList eaters = new IntList();
    private final IntList strikers = new IntList();
    private final FeedingOrder feedingOrder;
    private final IntBinaryOperator byId;

    private final List<Blows> blows;
    private final Meals meals;
    private final Kills kills;

    private final TickWorkers workers;
    private final Finds hungry;
    private final Finds inReach;
    private final List<IntList> attackers;
    private final TickWorkers.Job choose = this::choose;

    /** Takes blows for each worker. */
    Actions(WorldState state, TickWorkers workers, List<Blows> blows, Meals meals, Kills kills) {
        this.workers = workers;
        hungry = new Finds(workers);
        inReach = new Finds(workers);
        attackers = workers.forEachWorker(worker -> new IntList());
        this.blows = blows;
        this.meals = meals;
        this.kills = kills;
        this.state = state;
        this.cells = state.cells;
        feedingOrder = new FeedingOrder(state);
        byId = cells::compareIds;
    }

    void feedAndFight() {
        workers.share(cells.count, Cells.SLOTS_PER_SHARE, choose);
        hungry.drainInto(eaters, feedingOrder);
        for (int index = 0; index < eaters.size(); index++) {
            eat(eaters.get(index));
        }
        inReach.drainUnsortedInto(strikers);
        // The order of blows shows only in their events.
        if (state.events.isNoting()) {
            strikers.sort(byId);
        }
        for (int index = 0; index < strikers.size(); index++) {
            strike(strikers.get(index));
        }
        kills.feedHunters();
    }

    private void choose(int worker, int first, int end) {
        IntList eating = hungry.listOf(worker);
        IntList attacking = attackers.get(worker);
        eating.reserve(end - first);
        attacking.clear(end - first);
        for (int cell = first; cell < end; cell++) {
            eating.addIfNegative(cell, cells.signIfDoing(cell, Activity.EAT));
            attacking.addIfNegative(cell, cells.signIfDoing(cell, Activity.ATTACK));
        }
        for (int index = 0; index < attacking.size(); index++) {
            strikeOrChase(worker, attacking.get(index), cells.targetSlot[attacking.get(index)]);
        }
    }

    private void strikeOrChase(int worker, int cell, int enemy) {
        int victim = blows.get(worker).victimOf(cell, enemy);
        if (victim != Cells.NONE) {
            cells.targetSlot[cell] = victim;
            inReach.add(worker, cell);
            return;
        }
        // Two fast cells that each ran to where the other was would swap places for ever, so they aim to meet halfway.
        // With walls, the straight way between them may not be one that they can walk.
        boolean isMutual = cells.target[enemy] == cells.id[cell] && isOpenBetween(cell, enemy);
        cells.goalX[cell] = isMutual ? (cells.x[cell] + cells.x[enemy]) / 2 : cells.x[enemy];
        cells.goalY[cell] = isMutual ? (cells.y[cell] + cells.y[enemy]) / 2 : cells.y[enemy];
    }

    private boolean isOpenBetween(int cell, int enemy) {
        return !state.terrain.hasWalls()
                || state.terrain.isClear(
                        cells.x[cell], cells.y[cell], cells.x[enemy], cells.y[enemy], cells.radius(cell));
    }

    private void eat(int cell) {
        int base = cells.seat[cell];
        if (state.bases.hasMeal(base)) {
            state.bases.amount[base] -= Fixed.ONE;
            state.bases.markChanged();
            meals.eat(cell, state.web.worthOf(cell, base));
            // This ends any order to feed. The time of the last meal would not tell it from a kill or an uptake.
            if (cells.traits[cell].nature.weighsMeals()) {
                cells.standingOrders.set(cell, null);
            }
            state.events.ofCell(Event.Kind.ATE, cell, state.bases.id[base], Fixed.ONE);
            if (!state.bases.hasMeal(base)) {
                state.events.ofBase(Event.Kind.FOOD_EMPTIED, base);
            }
        }
        cells.makeIdle(cell);
    }

    private void strike(int cell) {
        blows.get(0).strike(cell, cells.targetSlot[cell]);
        cells.wakeTick[cell] = state.tick + cells.traits[cell].attackCooldown;
        cells.makeIdle(cell);
    }
}

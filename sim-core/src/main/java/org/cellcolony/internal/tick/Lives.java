package org.cellcolony.internal.tick;

import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import org.cellcolony.event.Event;
import org.cellcolony.internal.physics.Barriers;
import org.cellcolony.internal.sensing.Sight;
import org.cellcolony.internal.state.Bases;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Dice;
import org.cellcolony.internal.state.HealthChanges;
import org.cellcolony.internal.state.Traits;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.Finds;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Mix;
import org.cellcolony.internal.util.TickWorkers;
import org.cellcolony.internal.util.Vector;
import org.cellcolony.rules.Trigger;

/** Cells leave their seats, die and split. */
final class Lives {
    private final WorldState state;
    private final Cells cells;
    private final IntList departed = new IntList();
    private final IntList parents = new IntList();
    private final Vector axis = new Vector();
    private final IntBinaryOperator byId;
    private final IntBinaryOperator byRank;
    /** What a dying cell sets off can take the last health of one that was about to split. */
    private final IntPredicate isStillAlive;

    private final Abilities abilities;

    private final Barriers barriers;
    private final List<Sight> sights;
    private final Vector place = new Vector();
    private final TickWorkers workers;
    private final Finds found;
    private final List<IntList> seatedCells;
    private final IntList affected = new IntList();
    private final TickWorkers.Job findAffected = this::findAffected;

    /** Takes a sight for each worker. */
    Lives(WorldState state, TickWorkers workers, List<Sight> sights, Abilities abilities) {
        this.workers = workers;
        found = new Finds(workers);
        seatedCells = workers.forEachWorker(worker -> new IntList());
        this.abilities = abilities;

        barriers = new Barriers(state);
        this.sights = sights;
        this.state = state;
        this.cells = state.cells;
        byId = cells::compareIds;
        isStillAlive = cell -> cells.health[cell] > 0;
        byRank = (a, b) -> Long.compare(cells.rank(a), cells.rank(b));
    }

    void ageAndSplit() {
        departed.clear();
        parents.clear();
        int firstEvent = state.events.mark();
        workers.share(cells.count, Cells.SLOTS_PER_SHARE, findAffected);
        // Any order will do: the events, the triggers, the parents and the departed are each sorted below.
        found.drainUnsortedInto(affected);
        for (int index = 0; index < affected.size(); index++) {
            live(affected.get(index));
        }
        state.events.sortFrom(firstEvent);
        abilities.resolve();
        parents.retain(isStillAlive);
        holdBackSplitsPastTheLimit();
        parents.sort(byId);
        for (int index = 0; index < parents.size(); index++) {
            split(parents.get(index));
        }
        removeDeparted();
    }

    /** Passes over the many cells to which {@link #live} would do nothing. */
    private void findAffected(int worker, int first, int end) {
        IntList due = found.listOf(worker);
        IntList seated = seatedCells.get(worker);
        due.reserve(end - first);
        seated.clear(end - first);
        for (int cell = first; cell < end; cell++) {
            Traits traits = cells.traits[cell];
            long signIfDue = (cells.health[cell] - 1)
                    | (traits.starveAfter - state.ticksUnfed(cell))
                    | (traits.shortestLife - state.ticksAlive(cell))
                    | (traits.mealsToSplit - 1 - cells.meals[cell])
                    | -traits.regeneration
                    | (diesByChance(cell, traits) ? -1 : 0);
            due.addIfNegative(cell, signIfDue);
            seated.addIfNegative(cell, ~(signIfDue | cells.seat[cell]));
        }
        Sight sight = sights.get(worker);
        for (int index = 0; index < seated.size(); index++) {
            int cell = seated.get(index);
            due.addIfNegative(cell, hasLostSeat(cell, sight) ? -1 : 0);
        }
    }

    private void live(int cell) {
        Traits traits = cells.traits[cell];
        if (hasLostSeat(cell, sights.get(0))) {
            state.unseat(cell);
        }
        if (traits.regeneration > 0) {
            HealthChanges.heal(state, cell, traits.regeneration, Cells.NO_ID);
        }
        if (cells.health[cell] <= 0) {
            state.countersOf(cell).killed++;
            die(cell, Event.Cause.KILLED);
        } else if (state.ticksUnfed(cell) > traits.starveAfter) {
            state.countersOf(cell).starved++;
            die(cell, Event.Cause.STARVED);
        } else if (state.ticksAlive(cell) > lifetimeOf(cell, traits)) {
            state.countersOf(cell).aged++;
            die(cell, Event.Cause.AGED);
        } else if (diesByChance(cell, traits)) {
            state.countersOf(cell).chanceDeaths++;
            die(cell, Event.Cause.CHANCE);
        } else if (cells.meals[cell] >= traits.mealsToSplit
                && !state.isResting(cell)
                && hasWaitedToSplit(cell, traits)) {
            parents.add(cell);
        }
    }

    private boolean diesByChance(int cell, Traits traits) {
        return traits.deathChance > 0
                && Mix.unit(state.dice.key(Dice.Purpose.DEATH, cells.id[cell]), 0) < traits.deathChance;
    }

    /** In ticks. */
    private long lifetimeOf(int cell, Traits traits) {
        return traits.shortestLife + drawUpTo(2 * traits.lifetimeSpread, Dice.Purpose.LIFETIME, cell);
    }

    /** The wait starts when this is first asked. */
    private boolean hasWaitedToSplit(int cell, Traits traits) {
        if (traits.splitSpread > 0 && cells.splitTicks.get(cell) == 0) {
            cells.splitTicks.set(cell, state.tick + drawUpTo(traits.splitSpread, Dice.Purpose.SPLIT_WAIT, cell));
        }
        return state.tick >= cells.splitTicks.get(cell);
    }

    /** From 0 up to and including the most, and the same for all of the cell's life. */
    private long drawUpTo(long most, Dice.Purpose purpose, int cell) {
        return most == 0 ? 0 : (long) (state.dice.lifelong(purpose, cells.id[cell]) * (double) (most + 1));
    }

    private void die(int cell, Event.Cause cause) {
        // With no health, it is past the reach of what the other deaths of this tick set off.
        cells.health[cell] = 0;
        abilities.fire(Trigger.DEATH, cell, Cells.NONE);
        state.events.death(cell, cause);
        departed.add(cell);
    }

    private boolean hasLostSeat(int cell, Sight sight) {
        int base = cells.seat[cell];
        if (base == Cells.NONE) {
            return false;
        }
        Bases bases = state.bases;
        // A cell may pass behind a wall between two meals, but not be there when one is due.
        return !bases.hasMeal(base)
                || !bases.covers(base, cells.x[cell], cells.y[cell])
                || (state.terrain.hasWalls()
                        && state.canEat(cell)
                        && !sight.hasLineTo(cell, bases.x[base], bases.y[base]));
    }

    private void holdBackSplitsPastTheLimit() {
        int room = state.arena.maxCells() - (cells.count - departed.size());
        state.isFull = parents.size() > room;
        if (state.isFull) {
            parents.sort(byRank).truncate(room);
        }
    }

    private void split(int parent) {
        Mix.direction(state.dice.key(Dice.Purpose.SPLIT, cells.id[parent]), axis);
        state.events.ofCell(Event.Kind.SPLIT, parent, Cells.NO_ID, 0);
        addDaughter(parent, -1);
        addDaughter(parent, 1);
        state.countersOf(parent).splits++;
        departed.add(parent);
    }

    private void addDaughter(int parent, int side) {
        Traits traits = Heredity.inherit(
                cells.traits[parent], state.dice.key(Dice.Purpose.MUTATION, state.nextId), state.arena);
        place.set(cells.x[parent] + side * axis.x * traits.radius, cells.y[parent] + side * axis.y * traits.radius);
        barriers.move(traits, cells.x[parent], cells.y[parent], place);
        int daughter = state.addCell(cells.colony[parent], traits, place.x, place.y, cells.id[parent]);
        cells.inherit(parent, daughter);
        Heredity.mutateGenes(state, daughter);
        Meals.passOnSurplus(cells, parent, daughter);
    }

    /** From the last slot down, so that no removal moves a cell that is still to be removed. */
    private void removeDeparted() {
        departed.sort(Integer::compare);
        for (int index = departed.size() - 1; index >= 0; index--) {
            state.removeCell(departed.get(index));
        }
    }
}

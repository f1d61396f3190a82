package org.cellcolony.internal.state;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cellcolony.event.Event;
import org.cellcolony.internal.order.OrderBook;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.Nature;
import org.cellcolony.internal.terrain.Ground;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.jspecify.annotations.Nullable;

/** All that one tick hands to the next. Whatever is not here is a cache or scratch, and changes no outcome. */
public final class WorldState {
    public static final int NOBODY = -1;

    public final Blueprint blueprint;
    public final TerrainGrid terrain;
    public final Blueprint.Arena arena;
    public final long seed;
    public final Dice dice;
    public final Cells cells;
    public final Bases bases;
    public final ColonyCounters[] counters;
    /** The colony that holds each objective, or {@link #NOBODY}. */
    public final int[] holders;

    /** A cache, by colony and species. */
    private final Map<List<Integer>, Traits> startingTraits = new HashMap<>();

    /** The tick under way, or between ticks the last one done. */
    public long tick;
    /** Cells and bases draw their ids from this one sequence. */
    public long nextId = 1;

    public long cellSteps;
    /** Whether the last tick held a split back to stay within {@code maxCells}. */
    public boolean isFull;

    /** The part of a tick that the host's frames have paid for and that has not run yet. */
    public double carriedTicks;
    /** The last tick of the log that is being replayed, or 0. */
    public long replayTicks;

    public final OrderBook orders = new OrderBook();
    /** Only watches, and is not copied. */
    public final EventBuffer events = new EventBuffer(this);

    public WorldState(Blueprint blueprint, long seed) {
        this.blueprint = blueprint;
        this.seed = seed;
        arena = blueprint.arena();
        dice = new Dice(seed);
        terrain = blueprint.terrain();
        cells = new Cells(this);
        bases = new Bases(dice, arena);
        counters = blueprint.colonies().stream()
                .map(colony -> new ColonyCounters())
                .toArray(ColonyCounters[]::new);
        holders = blueprint.objectives().stream().mapToInt(objective -> NOBODY).toArray();
    }

    /** The traits of a cell that the scenario or the host adds. */
    public Traits startingTraits(int colony, int species) {
        return startingTraits.computeIfAbsent(List.of(colony, species), unused -> {
            Nature nature = blueprint.natureOf(colony, species);
            return new Traits(species, nature, nature.traits(), arena);
        });
    }

    /** A copy that shares nothing that changes. The blueprint may differ in its stop settings. */
    public WorldState copy(Blueprint newBlueprint) {
        WorldState copy = new WorldState(newBlueprint, seed);
        copy.turnTo(tick);
        copy.nextId = nextId;
        copy.cellSteps = cellSteps;
        copy.isFull = isFull;
        copy.carriedTicks = carriedTicks;
        copy.replayTicks = replayTicks;
        copy.cells.copyFrom(cells);
        copy.bases.copyFrom(bases);
        copy.orders.copyFrom(orders);
        System.arraycopy(holders, 0, copy.holders, 0, holders.length);
        Arrays.setAll(copy.counters, colony -> counters[colony].copy());
        return copy;
    }

    public void turnTo(long newTick) {
        tick = newTick;
        dice.turnTo(newTick);
        cells.markMoved();
        bases.markChanged();
    }

    /** Adds a newborn. Birth counts as its last meal and its last blow, so it rests first. */
    public int addCell(int colony, Traits traits, double x, double y, long parent) {
        int cell = cells.append(nextId++);
        cells.parent[cell] = parent;
        cells.colony[cell] = colony;
        cells.traits[cell] = traits;
        cells.x[cell] = x;
        cells.y[cell] = y;
        cells.health[cell] = traits.maxHealth;
        cells.birthTick[cell] = tick;
        cells.mealTick[cell] = tick;
        cells.wakeTick[cell] = tick + Math.max(traits.feedCooldown, traits.attackCooldown);
        cells.meals[cell] = 0;
        cells.seat[cell] = Cells.NONE;
        cells.makeIdle(cell);
        counters[colony].population++;
        events.ofCell(Event.Kind.BORN, cell, parent, traits.maxHealth);
        return cell;
    }

    /** Removes a cell. The last cell takes over its slot. */
    public void removeCell(int cell) {
        vacateSeat(cell);
        countersOf(cell).population--;
        countersOf(cell).lastLossTick = tick;
        cells.remove(cell);
    }

    public int addBase(Blueprint.FoodPlan plan, double x, double y) {
        int base = bases.append(nextId++);
        bases.x[base] = x;
        bases.y[base] = y;
        bases.radius[base] = plan.radius();
        bases.seats[base] = plan.seats();
        bases.amount[base] = Fixed.of(plan.amount());
        bases.fullAmount[base] = bases.amount[base];
        bases.regrowth[base] = Math.min(bases.amount[base], Fixed.of(plan.regrowth() * arena.tickSeconds()));
        events.ofBase(Event.Kind.FOOD_ADDED, base);
        return base;
    }

    public void removeBase(int base) {
        events.ofBase(Event.Kind.FOOD_GONE, base);
        bases.remove(base);
    }

    public void vacateSeat(int cell) {
        if (cells.seat[cell] != Cells.NONE) {
            bases.seatsTaken[cells.seat[cell]]--;
            cells.seat[cell] = Cells.NONE;
            bases.markChanged();
        }
    }

    /** A cell's seat as the host sees it: none at a base that the host has just removed. */
    public int seatOf(int cell) {
        int base = cells.seat[cell];
        return base != Cells.NONE && bases.isPresent[base] ? base : Cells.NONE;
    }

    /** The id of the base that {@link #seatOf} gives, or {@link Cells#NO_ID}. */
    public long seatIdOf(int cell) {
        int base = seatOf(cell);
        return base == Cells.NONE ? Cells.NO_ID : bases.id[base];
    }

    public ColonyCounters countersOf(int cell) {
        return counters[cells.colony[cell]];
    }

    public String colonyName(int colony) {
        return blueprint.colonies().get(colony).name();
    }

    public @Nullable String speciesName(int cell) {
        int species = cells.traits[cell].species;
        return species == Blueprint.NO_SPECIES
                ? null
                : blueprint.species().get(species).name();
    }

    public boolean isNeutral(int colony) {
        return blueprint.colonies().get(colony).isNeutral();
    }

    /** The share of its speed that a cell has lost to an ability. */
    public double slowOf(int cell) {
        Condition condition = cells.conditions.get(cell);
        return condition != null && tick <= condition.slowUntil ? condition.slow : 0;
    }

    public boolean isTaunting(int cell) {
        Condition condition = cells.conditions.get(cell);
        return condition != null && condition.tauntUntil > 0 && tick <= condition.tauntUntil;
    }

    /** The ground that acts on a cell. */
    public Ground groundUnder(int cell) {
        return terrain.hasSpecialGround && !cells.traits[cell].flies
                ? terrain.groundAt(cells.x[cell], cells.y[cell])
                : Ground.OPEN;
    }

    public boolean isResting(int cell) {
        return tick < cells.wakeTick[cell];
    }

    public long ticksUnfed(int cell) {
        return tick - cells.mealTick[cell];
    }

    public long ticksAlive(int cell) {
        return tick - cells.birthTick[cell];
    }

    public boolean isHungry(int cell) {
        return 2 * ticksUnfed(cell) > cells.traits[cell].starveAfter;
    }

    public boolean canEat(int cell) {
        // One test, not two: no seat is negative too.
        return (cells.seat[cell] | (ticksUnfed(cell) - cells.traits[cell].feedInterval - 1)) >= 0;
    }
}

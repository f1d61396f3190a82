package org.cellcolony.internal.state;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.IntStream;
import org.cellcolony.event.Event;
import org.cellcolony.internal.order.OrderBook;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.Nature;
import org.cellcolony.internal.scenario.VariablePlans;
import org.cellcolony.internal.terrain.Ground;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.policy.Policy;
import org.jspecify.annotations.Nullable;

/** All that one tick hands to the next. Whatever is not here is a cache or scratch, and changes no outcome. */
public final class WorldState {
    public static final int NOBODY = -1;

    /** Edits replace it, through {@link #adopt}. Whatever was worked out from the old one is then out of date. */
    public Blueprint blueprint;

    public TerrainGrid terrain;
    public final Blueprint.Arena arena;
    public final long seed;
    public final Dice dice;
    public final Cells cells;
    public final Bases bases;
    /** In the order of the scenario's. */
    public final FieldAmounts[] fields;

    /** A cache. */
    public FoodWeb web;

    public ColonyCounters[] counters = {};

    /** For each colony in turn, the {@link Policy#BOARD_SIZE} numbers of its board. */
    public double[] boards = {};

    /** In the order of the scenario's. */
    public final double[] variables;

    /** For each issuer that is bound, a bit for each colony that it commands. Replaced, never changed. */
    public SortedMap<String, Long> issuers = Collections.emptySortedMap();

    public @Nullable Ending ending;

    /** Only in a frame that lacks what the standings go by. Not copied. */
    public Standings.@Nullable Told told;

    /** The edits of the host and the rules that have drawn at random since the tick began. Each draws by this number. */
    public long drawingEdits;

    /** A cache: for each colony, a bit for each colony of its team. */
    private long[] allies = {};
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
        holders = blueprint.objectives().stream().mapToInt(objective -> NOBODY).toArray();
        VariablePlans ofWorld = blueprint.variables().ofWorld();
        variables =
                IntStream.range(0, ofWorld.count()).mapToDouble(ofWorld::start).toArray();
        fields = blueprint.declared().fields().stream()
                .map(plan -> new FieldAmounts(plan, blueprint))
                .toArray(FieldAmounts[]::new);
        web = new FoodWeb(this);
        fitToColonies();
    }

    /** Goes on with other walls, tiles, teams or further colonies. On a new terrain, all ways are planned again. */
    public void adopt(Blueprint edited) {
        blueprint = edited;
        if (!terrain.equals(edited.terrain())) {
            terrain = edited.terrain();
            cells.routes.reset(!terrain.isPlain(), cells.capacity());
            for (FieldAmounts field : fields) {
                field.squares = field.squares.among(terrain);
            }
        }
        web = new FoodWeb(this);
        fitToColonies();
    }

    private void fitToColonies() {
        ColonyCounters[] known = counters;
        counters = new ColonyCounters[blueprint.colonies().size()];
        Arrays.setAll(counters, colony -> colony < known.length ? known[colony] : new ColonyCounters());
        boards = Arrays.copyOf(boards, counters.length * Policy.BOARD_SIZE);
        allies = new long[counters.length];
        Arrays.setAll(allies, colony -> blueprint.membersOf(teamOf(colony)));
    }

    /** The traits of a cell that the scenario or the host adds. */
    public Traits startingTraits(int colony, int species) {
        return startingTraits.computeIfAbsent(List.of(colony, species), unused -> {
            Nature nature = blueprint.natureOf(colony, species);
            return new Traits(species, nature, nature.traits(), arena);
        });
    }

    /** A copy that shares nothing that changes. */
    public WorldState copy() {
        return copy(blueprint);
    }

    /** As {@link #copy()}, with a blueprint that differs in its stop settings or its code. */
    public WorldState copy(Blueprint newBlueprint) {
        return copy(newBlueprint, seed);
    }

    /** For a frame that must not tell the seed. */
    public WorldState copy(Blueprint newBlueprint, long newSeed) {
        WorldState copy = new WorldState(newBlueprint, newSeed);
        copy.turnTo(tick);
        copy.nextId = nextId;
        copy.cellSteps = cellSteps;
        copy.isFull = isFull;
        copy.carriedTicks = carriedTicks;
        copy.replayTicks = replayTicks;
        copy.issuers = issuers;
        copy.ending = ending;
        copy.drawingEdits = drawingEdits;
        copy.boards = boards.clone();
        System.arraycopy(variables, 0, copy.variables, 0, variables.length);
        copy.cells.copyFrom(cells);
        copy.bases.copyFrom(bases);
        copy.orders.copyFrom(orders);
        for (int field = 0; field < fields.length; field++) {
            copy.fields[field].copyFrom(fields[field]);
        }
        System.arraycopy(holders, 0, copy.holders, 0, holders.length);
        Arrays.setAll(copy.counters, colony -> counters[colony].copy());
        return copy;
    }

    public void turnTo(long newTick) {
        tick = newTick;
        drawingEdits = 0;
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
        cells.variables.start(cell, colony);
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
        bases.kind[base] = blueprint.declared().foodKinds().indexOf(plan.kind());
        bases.amount[base] = Fixed.of(plan.amount());
        bases.fullAmount[base] = bases.amount[base];
        setRegrowth(base, plan.regrowth());
        events.ofBase(Event.Kind.FOOD_ADDED, base);
        return base;
    }

    public void setRegrowth(int base, double unitsPerSecond) {
        bases.regrowth[base] = Math.min(bases.fullAmount[base], Fixed.of(unitsPerSecond * arena.tickSeconds()));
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

    /** As {@link #vacateSeat}, with an event. */
    public void unseat(int cell) {
        int base = seatOf(cell);
        if (base != Cells.NONE) {
            events.ofCell(Event.Kind.UNSEATED, cell, bases.id[base], 0);
        }
        vacateSeat(cell);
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

    public String kindOf(int base) {
        return blueprint.declared().foodKinds().get(bases.kind[base]);
    }

    /** For a name that a user gave. */
    public FieldAmounts field(String name) {
        return fields[blueprint.declared().requireField(name)];
    }

    public String teamOf(int colony) {
        return blueprint.colonies().get(colony).team();
    }

    /** A bit for the colony, and one for each other of its team. */
    public long alliesOfColony(int colony) {
        return allies[colony];
    }

    /** As {@link #alliesOfColony}, for a cell's. */
    public long alliesOf(int cell) {
        return allies[cells.colony[cell]];
    }

    /** Whether one of some colonies, given as a bit for each, holds an objective. */
    public boolean isHeldBy(int objective, long colonies) {
        return holders[objective] != NOBODY && (colonies & 1L << holders[objective]) != 0;
    }

    public boolean areAllies(int cell, int other) {
        return (alliesOf(cell) & cells.groups(other)) != 0;
    }

    /** The place in {@link #boards} for an index that a user gave. */
    public int placeOnBoard(int colony, int index) {
        if (index < 0 || index >= Policy.BOARD_SIZE) {
            throw new IllegalArgumentException(
                    "a colony's board has the indexes 0 to " + (Policy.BOARD_SIZE - 1) + ", not " + index);
        }
        return colony * Policy.BOARD_SIZE + index;
    }

    /** The value of a world variable whose name a user gave. */
    public double variable(String name) {
        return variables[blueprint.variables().ofWorld().require(name)];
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

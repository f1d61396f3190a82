package org.cellcolony;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.error.SimulationException;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.Placement;
import org.cellcolony.internal.scenario.ScenarioReader;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Standings;
import org.cellcolony.internal.state.StateHash;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.tick.Engine;
import org.cellcolony.rules.StopReason;

/**
 * A running simulation. One seed and the same calls give the same world on every machine, and reading it never
 * changes what follows.
 *
 * <pre>{@code
 * try (World world = World.builder(2000, 2000).seed(42).colony("red", Policies.classic()).build()) {
 *     world.addCell("red", 100, 100);
 *     world.addFood(Food.at(120, 120));
 *     world.advance(60);
 * }
 * }</pre>
 *
 * <p>A world belongs to one thread at a time. Worlds share nothing, so any number can run side by side. Lists are
 * unmodifiable copies in the order of ids. A value that is not allowed gets an {@link InvalidInputException} and
 * leaves the world as it was.
 */
public final class World implements AutoCloseable {
    private final Scenario scenario;
    private final WorldState state;
    private final Driver driver;
    private final Finder finder;
    private final List<Colony> colonies;

    World(Scenario scenario, Engine engine) {
        this.scenario = scenario;
        state = engine.state();
        driver = new Driver(engine);
        finder = new Finder(state);
        colonies = IntStream.range(0, state.tallies.length)
                .mapToObj(index -> new Colony(state, index))
                .toList();
    }

    /** Starts an empty world that spans x from 0 to {@code width} and y from 0 to {@code height}. */
    public static WorldBuilder builder(double width, double height) {
        return new WorldBuilder(width, height);
    }

    /** Starts from a scenario, to give it another seed or other policies. */
    public static WorldBuilder builder(Scenario scenario) {
        return new WorldBuilder(scenario);
    }

    /** The world that a scenario describes. */
    public static World of(Scenario scenario) {
        return builder(scenario).build();
    }

    // Time

    /**
     * Runs one tick, whatever the scenario's stop settings say.
     *
     * @throws SimulationException if the tick fails
     */
    public void step() {
        driver.step();
    }

    /** A game loop's way to step: runs the whole ticks that fit, carries the rest over, and returns how many ran. */
    public long advance(double seconds) {
        return driver.advance(seconds);
    }

    /** The part of a tick that {@link #advance} has carried over, from 0 up to 1, for drawing between two ticks. */
    public double tickFraction() {
        return driver.tickFraction();
    }

    /** Steps until the scenario's stop settings end the run. */
    public StopReason run() {
        while (stopReason().isEmpty()) {
            step();
        }
        return stopReason().orElseThrow();
    }

    /** Why the run is over by the scenario's stop settings, or empty while it is not. */
    public Optional<StopReason> stopReason() {
        return Standings.stopReason(state);
    }

    /** The ticks done. */
    public long tick() {
        return state.tick;
    }

    /** The simulated time. */
    public double seconds() {
        return state.arena.seconds(state.tick);
    }

    /** The length of a tick. */
    public double tickSeconds() {
        return state.arena.tickSeconds();
    }

    // Edits

    /** Adds a newborn cell, at once. */
    public Cell addCell(String colony, double x, double y) {
        driver.checkReady();
        int index = state.blueprint.requireColony(colony);
        state.arena.xRange().check("x", x);
        state.arena.yRange().check("y", y);
        if (state.cells.count >= state.arena.maxCells()) {
            throw new InvalidInputException("the world is at its limit of " + Words.grouped(state.arena.maxCells())
                    + " cells (world.maxCells)");
        }
        return new Cell(state, state.addCell(index, state.colonyTraits[index], x, y, Cells.NO_ID));
    }

    /** Adds one base, described by {@link Food#at}, at once. */
    public Food addFood(FoodSpec food) {
        driver.checkReady();
        Blueprint.FoodPlan plan = ScenarioReader.readFood(food.draft.toNode(), state.arena);
        Placement place = plan.placement();
        if (plan.total() != 1 || place.isScattered() || place.spread().isPresent()) {
            throw new InvalidInputException(
                    "addFood adds one base at one point; count, spread, grid and mirror are for scenarios");
        }
        return new Food(state, state.addBase(plan, place.x(), place.y()));
    }

    /** Takes a cell or a base out of the world, at once. No death is counted. Returns false if it was already gone. */
    public boolean remove(Entity entity) {
        driver.checkReady();
        if (entity.state != state) {
            throw new InvalidInputException(entity + " belongs to another world");
        }
        if (!entity.isAlive()) {
            return false;
        }
        if (entity instanceof Cell) {
            state.removeCell(entity.slot());
        } else {
            state.bases.remove(entity.slot());
        }
        return true;
    }

    // Queries

    /** All cells. */
    public List<Cell> cells() {
        return finder.cells();
    }

    /** The living cell with this id. */
    public Optional<Cell> cell(long id) {
        return finder.cell(id);
    }

    /** The cell whose centre is nearest to a point. Ties go by a hash of the tick and the ids. */
    public Optional<Cell> nearestCell(double x, double y) {
        return finder.nearestCell(x, y);
    }

    /** The cells that cover a point. */
    public List<Cell> cellsAt(double x, double y) {
        return finder.cellsTouching(x, y, x, y, 0);
    }

    /** The cells that lie in a circle, wholly or in part. */
    public List<Cell> cellsInCircle(double x, double y, double radius) {
        return finder.cellsTouching(x, y, x, y, radius);
    }

    /** The cells that lie, wholly or in part, in the rectangle between any two opposite corners. */
    public List<Cell> cellsInRectangle(double x1, double y1, double x2, double y2) {
        return finder.cellsTouching(x1, y1, x2, y2, 0);
    }

    /** All food bases. */
    public List<Food> food() {
        return finder.food();
    }

    /** The base with this id, unless it is gone. */
    public Optional<Food> food(long id) {
        return finder.food(id);
    }

    /** The bases that cover a point. */
    public List<Food> foodAt(double x, double y) {
        return finder.foodTouching(x, y, x, y, 0);
    }

    /** The bases that lie in a circle, wholly or in part. */
    public List<Food> foodInCircle(double x, double y, double radius) {
        return finder.foodTouching(x, y, x, y, radius);
    }

    /** The bases that lie, wholly or in part, in the rectangle between any two opposite corners. */
    public List<Food> foodInRectangle(double x1, double y1, double x2, double y2) {
        return finder.foodTouching(x1, y1, x2, y2, 0);
    }

    // The whole

    /** The colonies, in the scenario's order. */
    public List<Colony> colonies() {
        return colonies;
    }

    /** The colony with this name. */
    public Colony colony(String name) {
        return colonies.get(state.blueprint.requireColony(name));
    }

    /** The colony that wins if the run ends now: the largest, or if all are dead the last to die. Empty for a tie. */
    public Optional<Colony> winner() {
        int leader = Standings.leader(state);
        return leader == Standings.TIE ? Optional.empty() : Optional.of(colonies.get(leader));
    }

    /** The number of cells. */
    public int population() {
        return state.cells.count;
    }

    /** The units of food in all bases. */
    public double foodLeft() {
        return state.bases.totalAmount();
    }

    /** The work done: the sum of the population over all ticks. */
    public long cellSteps() {
        return state.cellSteps;
    }

    /** Sixteen hex digits that cover the seed, the tick, the counters and every entity, but no name or stop setting. */
    public String hash() {
        return HexFormat.of().toHexDigits(StateHash.of(state));
    }

    /** The seed of this world. */
    public long seed() {
        return state.seed;
    }

    /** The world spans x from 0 to this. */
    public double width() {
        return state.arena.width();
    }

    /** The world spans y from 0 to this. */
    public double height() {
        return state.arena.height();
    }

    /** The scenario that the world started from. */
    public Scenario scenario() {
        return scenario;
    }

    /** Ends the world's life. It can still be read, but no longer stepped or changed. */
    @Override
    public void close() {
        driver.close();
    }
}

package org.cellcolony;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.error.SimulationException;
import org.cellcolony.event.Event;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.order.Script;
import org.cellcolony.internal.scenario.ScenarioReader;
import org.cellcolony.internal.snapshot.SnapshotFile;
import org.cellcolony.internal.state.Standings;
import org.cellcolony.internal.tick.Engine;
import org.cellcolony.order.Order;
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
 * <p>A world belongs to one thread at a time; only {@link #submit} is for any. Worlds share nothing, so any number can
 * run side by side. A value that is not allowed gets an {@link InvalidInputException} and leaves the world as it was.
 */
public final class World extends WorldView implements AutoCloseable {
    private final Scenario scenario;
    private final Engine engine;
    private final Driver driver;
    /** The colonies whose policies came from the host or a snapshot, and not from the scenario. */
    private final Set<String> handedIn;

    World(Scenario scenario, Engine engine, Set<String> handedIn) {
        super(engine.state());
        this.scenario = scenario;
        this.engine = engine;
        this.handedIn = handedIn;
        driver = new Driver(engine);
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

    /**
     * The version of the rules. It goes up with each correction that changes how a run goes on.
     *
     * @since 0.2.0
     */
    public static int rulesVersion() {
        return SnapshotFile.RULES;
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
        return Math.max(0, state.carriedTicks);
    }

    /** Steps until the scenario's stop settings end the run. */
    public StopReason run() {
        while (stopReason().isEmpty()) {
            step();
        }
        return stopReason().orElseThrow();
    }

    /** As {@link #run}, but for at most this long. Returns why the run is over, or empty if it is not. */
    public Optional<StopReason> runFor(double seconds) {
        long lastTick = tick() + scenario.ticksIn(seconds);
        while (tick() < lastTick && stopReason().isEmpty()) {
            step();
        }
        return stopReason();
    }

    /** Why the run is over by the scenario's stop settings, or empty while it is not. */
    public Optional<StopReason> stopReason() {
        return Standings.stopReason(state);
    }

    // Edits

    /** Adds a newborn cell, at once. */
    public Cell addCell(String colony, double x, double y) {
        driver.checkReady();
        return new Cell(state, engine.editor().addCell(colony, Optional.empty(), x, y));
    }

    /** Adds a newborn cell of one of the scenario's species, at once. */
    public Cell addCell(String colony, String species, double x, double y) {
        driver.checkReady();
        return new Cell(state, engine.editor().addCell(colony, Optional.of(species), x, y));
    }

    /** Adds one base, described by {@link Food#at}, at once. */
    public Food addFood(FoodSpec food) {
        driver.checkReady();
        return new Food(
                state,
                engine.editor()
                        .addFood(Problems.readOrThrow(food.draft.toNode(), "food", ScenarioReader::readOneBase)));
    }

    /** Takes a cell or a base out of the world, at once. No death is counted. Returns false if it was already gone. */
    public boolean remove(Entity entity) {
        driver.checkReady();
        if (entity.state != state) {
            throw new InvalidInputException(
                    entity + " belongs to another world or to a frame; look it up here by its id");
        }
        return engine.editor().remove(entity.id());
    }

    // Orders

    /**
     * Queues an order, from any thread but not from a policy. One that cannot be carried out when its tick comes is
     * refused then, with an event.
     *
     * @return the order with its tick and sequence number filled in
     * @throws InvalidInputException if its tick has begun, its colony is unknown, or its issuer has already used its number for that tick
     */
    public Order submit(Order order) {
        driver.checkTakesOrders();
        order.selection().colony().ifPresent(state.blueprint::requireColony);
        return state.orders.submit(order);
    }

    /**
     * Has the rest of a log take place: its orders and edits for the ticks to come, less those that this world already
     * has. That is how a restored snapshot catches up with a longer log of the same game.
     *
     * @throws InvalidInputException if the log does not fit, has newer rules, or needs a policy that this world was not
     *     handed
     */
    public void replay(OrderLog log) {
        driver.checkReady();
        ReplayCheck.check(log.script, scenario, handedIn);
        engine.editor().schedule(log.script);
    }

    /** Every order and edit since time zero, and the orders that are still pending. */
    public OrderLog orderLog() {
        Script all = state.orders.all();
        return new OrderLog(new Script(
                OptionalLong.of(seed()),
                OptionalLong.of(tick()),
                Optional.of(hash()),
                OptionalInt.of(rulesVersion()),
                PolicyNames.unnamed(scenario, engine.policies()),
                all.orders(),
                all.edits()));
    }

    // Watching

    /** Starts or stops keeping events. They are off in a new, forked or restored world, and then cost nothing. */
    public void recordEvents(boolean on) {
        driver.checkBetweenTicks();
        state.events.turnOn(on);
    }

    /**
     * The events since the last call, in order. They pile up until they are taken.
     *
     * @throws IllegalStateException unless {@link #recordEvents} is on
     */
    public List<Event> takeEvents() {
        driver.checkBetweenTicks();
        if (!state.events.isOn()) {
            throw new IllegalStateException("no events are being kept; call recordEvents(true) first");
        }
        return state.events.take();
    }

    /** A bulk copy of the world as it is now, which another thread can keep and read. */
    public Frame frame() {
        driver.checkBetweenTicks();
        return new Frame(state.copy(state.blueprint));
    }

    // Copies

    /** A second world that goes on from here exactly as this one would, on one thread. It shares only its policies. */
    public World fork() {
        driver.checkWhole();
        return new World(scenario, new Engine(state.copy(state.blueprint), engine.policies(), 1), handedIn);
    }

    /** The world as it is now, to rewind to or to save. */
    public Snapshot snapshot() {
        driver.checkWhole();
        return Snapshot.of(scenario, state.copy(state.blueprint), engine.policies());
    }

    /**
     * The scenario that the world started from, with its seed and the policies that play it now. A policy that has no
     * name, or whose name nothing provides, cannot be written there: its colony keeps the name that it had.
     */
    public Scenario scenario() {
        return scenario;
    }

    /** Ends the world's life. It can still be read, but no longer stepped or changed. */
    @Override
    public void close() {
        driver.close();
    }
}

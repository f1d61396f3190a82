package org.cellcolony;

import static java.util.Objects.requireNonNull;

import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.error.SimulationException;
import org.cellcolony.event.CellNote;
import org.cellcolony.event.Event;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.lockstep.WorldDescription;
import org.cellcolony.internal.order.Script;
import org.cellcolony.internal.scenario.EditCheck;
import org.cellcolony.internal.scenario.EditPlan;
import org.cellcolony.internal.scenario.Placement;
import org.cellcolony.internal.scenario.ScenarioReader;
import org.cellcolony.internal.snapshot.SnapshotFile;
import org.cellcolony.internal.tick.Engine;
import org.cellcolony.order.Order;
import org.cellcolony.rules.ImpossibleReason;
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
 * <p>A world belongs to one thread at a time; only {@link #submit} is for any. Worlds share nothing that changes a result, so any number can
 * run side by side. A value that is not allowed gets an {@link InvalidInputException} and leaves the world as it was.
 */
public final class World extends WorldView implements AutoCloseable {
    private final Scenario scenario;
    private final Engine engine;
    private final Driver driver;
    /** The colonies whose policies came from the host or a snapshot, and not from the scenario. */
    private final Set<String> handedIn;

    /** Of those, the ones whose policies the scenario cannot name. */
    private final List<Script.HandedIn> unnamed;

    private final List<Rule> rules;

    World(Scenario scenario, Engine engine, List<Rule> rules, Set<String> handedIn, List<Script.HandedIn> unnamed) {
        super(engine.state());
        this.scenario = scenario;
        this.engine = engine;
        this.rules = rules;
        this.handedIn = handedIn;
        this.unnamed = unnamed;
        driver = new Driver(engine, new RuleRunner(engine, rules));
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
        driver.releasePlayers();
        return stopReason().orElseThrow();
    }

    /** As {@link #run}, but for at most this long. Returns why the run is over, or empty if it is not. */
    public Optional<StopReason> runFor(double seconds) {
        long lastTick = tick() + scenario.ticksIn(seconds);
        while (tick() < lastTick && stopReason().isEmpty()) {
            step();
        }
        if (stopReason().isPresent()) {
            driver.releasePlayers();
        }
        return stopReason();
    }

    // Edits

    /**
     * Makes an edit at once, and records it in the order log. One that is refused changes nothing.
     *
     * @return how many cells, bases, walls, tiles or squares it was for, and otherwise 1
     * @since 0.2.0
     */
    public int edit(Edit edit) {
        return make(edit.plan);
    }

    private int make(EditPlan edit) {
        driver.checkReady();
        return engine.editor().makeAndLog(edit);
    }

    /** Adds a newborn cell, at once. */
    public Cell addCell(String colony, double x, double y) {
        return addCell(colony, Optional.empty(), x, y);
    }

    /** Adds a newborn cell of one of the scenario's species, at once. */
    public Cell addCell(String colony, String species, double x, double y) {
        return addCell(colony, Optional.of(species), x, y);
    }

    private Cell addCell(String colony, Optional<String> species, double x, double y) {
        make(new EditPlan.AddCell(requireNonNull(colony, "colony"), species, Placement.at(x + 0.0, y + 0.0)));
        return new Cell(state, state.cells.count - 1);
    }

    /** Adds one base, described by {@link Food#at}, at once. */
    public Food addFood(FoodSpec food) {
        driver.checkReady();
        make(new EditPlan.AddFood(Problems.readOrThrow(food.draft.toNode(), "food", ScenarioReader::readOneBase)));
        return new Food(state, state.bases.count - 1);
    }

    /** Takes a cell or a base out of the world, at once. No death is counted. Returns false if it was already gone. */
    public boolean remove(Entity entity) {
        driver.checkReady();
        if (entity.state != state) {
            throw new InvalidInputException(
                    entity + " belongs to another world or to a frame; look it up here by its id");
        }
        return entity.isAlive() && make(new EditPlan.RemoveOne(entity.id())) > 0;
    }

    // Orders

    /**
     * Queues an order, from any thread but not from a policy or a rule. One that cannot be carried out when its tick comes is
     * refused then, with an event.
     *
     * @return the order with its tick and sequence number filled in
     * @throws InvalidInputException if its tick has begun, a name in it is unknown, or its issuer has already used its number for that tick
     */
    public Order submit(Order order) {
        driver.checkTakesOrders();
        EditCheck.now(state.blueprint).check(order.selection(), EditCheck.Complaints.THROWN);
        return state.orders.submit(order);
    }

    /**
     * Has the rest of a log take place: its orders and edits for the ticks to come, less those that this world already
     * has. It steps no tick: a restored snapshot catches up with a longer log of the same game as it is
     * stepped.
     *
     * @throws InvalidInputException if the log does not fit, has newer rules, or needs a policy that this world was not
     *     handed
     */
    public void replay(OrderLog log) {
        driver.checkReady();
        ReplayCheck.check(log.script, scenario, handedIn);
        engine.editor().replay(log.script);
    }

    /** Every order and edit since time zero, and the orders that are still pending. */
    public OrderLog orderLog() {
        return orderLogSince(0);
    }

    /**
     * As {@link #orderLog}, but only what came after this many ticks were done: all that a snapshot of that tick needs to
     * {@linkplain #replay catch up}. An earlier one refuses it.
     *
     * @since 0.2.0
     */
    public OrderLog orderLogSince(long tick) {
        Script all = state.orders.after(tick);

        return new OrderLog(new Script(
                OptionalLong.of(seed()),
                OptionalLong.of(tick()),
                Math.max(0, tick),
                Optional.of(hash()),
                OptionalInt.of(rulesVersion()),
                unnamed,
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

    /**
     * Starts or stops keeping the {@linkplain org.cellcolony.policy.Intention#note(String) notes} and lines of policies. They
     * are off in a new, forked or restored world.
     *
     * @since 0.2.0
     */
    public void recordNotes(boolean on) {
        driver.checkBetweenTicks();
        engine.watch().keepNotes(on);
    }

    /**
     * The note of each living cell that got one in its latest decision, in the order of ids.
     *
     * @throws IllegalStateException unless {@link #recordNotes} is on
     * @since 0.2.0
     */
    public List<CellNote> notes() {
        driver.checkBetweenTicks();
        if (!engine.watch().keepsNotes()) {
            throw new IllegalStateException("no notes are being kept; call recordNotes(true) first");
        }
        return engine.watch().notes();
    }

    /**
     * Reports each decision of one cell from now on, in place of any earlier cell: what its policy asked with the answers,
     * and what it chose. It changes no result. The id 0 ends it.
     *
     * @param listener gets a few lines for a person, in mid-tick and on the stepping thread; also when the policy throws
     * @since 0.2.0
     */
    public void trace(long cellId, Consumer<String> listener) {
        driver.checkBetweenTicks();
        engine.watch().trace(cellId, requireNonNull(listener, "listener"));
    }

    /**
     * A colony's impossible intentions by reason, since this world was built, forked or restored. {@link
     * Colony#impossibleIntentions} has the total from time zero.
     *
     * @since 0.2.0
     */
    public Map<ImpossibleReason, Long> impossibleReasons(String colony) {
        driver.checkBetweenTicks();
        return engine.watch().impossibleOf(state.blueprint.requireColony(colony));
    }

    /**
     * This world for someone who may only read it. It follows the world as that changes, and no cast turns it into one.
     *
     * @since 0.2.0
     */
    public WorldView view() {
        return new ReadOnlyView(state);
    }

    /** A bulk copy of the world as it is now, which another thread can keep and read. */
    public Frame frame() {
        return frame(List.of());
    }

    /**
     * As {@link #frame()}, with the events that led up to it, as in {@code world.frame(world.takeEvents())}.
     *
     * @since 0.2.0
     */
    public Frame frame(List<Event> events) {
        driver.checkBetweenTicks();
        return new Frame(state.copy(), List.copyOf(events));
    }

    /**
     * The value of one of the scenario's own {@linkplain Scenario#measures measures} now; NaN if there is nothing to measure.
     *
     * @since 0.2.0
     */
    public double measure(String name) {
        return Measures.own(scenario, name).applyAsDouble(this);
    }

    /**
     * Times each phase of the ticks that follow, as in {@code world.startProfile(System::nanoTime)}. It ends an earlier
     * profile, changes no result, and does not pass to a fork or a snapshot.
     *
     * @param clock read on the stepping thread after each phase; any count that only grows will do
     * @since 0.2.0
     */
    public Profile startProfile(LongSupplier clock) {
        driver.checkBetweenTicks();
        Profile profile = new Profile(requireNonNull(clock, "clock"));
        engine.timeWith(profile.times);
        return profile;
    }

    /**
     * Ends the profile, if there is one. It keeps its figures.
     *
     * @since 0.2.0
     */
    public void stopProfile() {
        driver.checkBetweenTicks();
        engine.timeWith(null);
    }

    // Lockstep

    /**
     * Sixteen hex digits that cover all that decides the future: besides what {@link #hash} has, every trait and ability, the
     * terrain, the teams, the policies, the rules, the schedule, the stop settings, and the pending orders and edits. Of a
     * policy or a rule that is not from a file, they cover only the name and the parameters. Compare them only within one
     * release.
     *
     * @since 0.2.0
     */
    public String fullHash() {
        return HexFormat.of().toHexDigits(description().hash());
    }

    /**
     * The first entity and field in which this world differs from another, among all that {@link #fullHash} covers.
     *
     * @since 0.2.0
     */
    public Optional<Difference> firstDifference(World other) {
        return description().firstDifference(other.description(), Difference::new);
    }

    private WorldDescription description() {
        driver.checkBetweenTicks();
        return new WorldDescription(
                state,
                engine.policies(),
                rules.stream().map(Rule::parameters).toList(),
                scenario.catalog.files().held());
    }

    // Copies

    /** A second world that goes on from here exactly as this one would, on one thread. It shares only its policies and rules. */
    public World fork() {
        driver.checkWhole();
        return new World(
                scenario, new Engine(state.copy(), engine.policies(), scenario.catalog, 1), rules, handedIn, unnamed);
    }

    /** The world as it is now, to rewind to or to save. */
    public Snapshot snapshot() {
        driver.checkWhole();
        return Snapshot.of(scenario, state.copy(), engine.policies(), unnamed);
    }

    /**
     * The scenario that the world started from, with its seed and the policies that it was handed. A policy that has no
     * name, or whose name nothing provides, cannot be written there: its colony keeps the name that it had.
     */
    public Scenario scenario() {
        return scenario;
    }

    /** Ends the world's life, and any process that plays in it. It can still be read, but no longer stepped or changed. */
    @Override
    public void close() {
        driver.close();
    }
}

package org.cellcolony;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.error.SimulationException;
import org.cellcolony.event.Event;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.scenario.RulePlan;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.state.Dice;
import org.cellcolony.internal.state.Ending;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.tick.Engine;
import org.cellcolony.internal.util.Mix;
import org.cellcolony.policy.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Rule} is handed at the end of a tick. Its edits take effect at once, so it reads what it has changed. They
 * are not logged, since a replay makes them again.
 *
 * @since 0.2.0
 */
public final class RuleContext {
    private static final Range DISTANCE = Range.of(0, Double.POSITIVE_INFINITY);

    private final WorldState state;
    private final Engine engine;
    private final WorldView world;
    private final CellHandles handles;
    private final Map<String, Double> parameters;
    private final List<Parameter> declared;
    private final String name;
    private final EditAllowance allowance = new EditAllowance();

    // Of the call under way.
    private @Nullable Thread caller;
    private long key;
    private long draws;
    private int eventCount;
    private @Nullable List<Event> events;

    RuleContext(Engine engine, WorldView world, CellHandles handles, RulePlan plan, List<Parameter> declared) {
        this.engine = engine;
        this.world = world;
        this.handles = handles;
        this.declared = declared;
        state = engine.state();
        name = plan.name();
        parameters = new HashMap<>(plan.parametersFor(declared));
    }

    void run(Rule rule) {
        // By name, so that a new rule shifts no other's draws.
        key = state.dice.key(Dice.Purpose.RULE, name.hashCode());
        draws = 0;
        eventCount = state.events.mark();
        allowance.renew(state.cells.count);
        handles.takeBack();
        caller = Thread.currentThread();
        try {
            rule.apply(this);
        } catch (Exception | AssertionError | LinkageError | StackOverflowError | EditAllowance.Spent e) {
            throw new SimulationException("the rule " + Words.quote(name) + " failed", state.tick, state.seed, e);
        } finally {
            caller = null;
            events = null;
        }
    }

    // Reading

    /** The world as it is now. */
    public WorldView world() {
        return world;
    }

    /**
     * The cells that are alive now, in the order of their ids. Unlike {@link WorldView#cells}, it allocates nothing for a
     * cell that it has listed before. Later edits do not change the list, so ask {@link Cell#isAlive} if they remove any.
     */
    public List<Cell> cells() {
        checkBorrowed();
        return handles.all();
    }

    /**
     * The other cells whose centres are within a distance of this one's, with no wall between, nearest first. The next call
     * reuses the list, so copy it to look for a neighbour's neighbours.
     */
    public List<Cell> neighbours(Cell cell, double distance) {
        return handles.of(
                engine.sight().cellsAround(slotOf(cell), DISTANCE.check("distance", distance), DiscTree.ALL_GROUPS));
    }

    /** What has happened in this tick, up to this call: the edits of the schedule and of earlier rules too. */
    public List<Event> events() {
        checkBorrowed();
        if (events == null) {
            events = state.events.ofTick(eventCount);
        }
        return events;
    }

    /**
     * The value of one of the rule's {@linkplain Rule#parameters parameters}: the scenario's, or else its default.
     */
    public double parameter(Parameter parameter) {
        Double value = parameters.get(parameter.name());
        if (value == null) {
            throw new InvalidInputException(Words.unknown(
                            "parameter",
                            parameter.name(),
                            declared.stream().map(Parameter::name).toList())
                    + "; list it in the rule's parameters()");
        }
        return value;
    }

    // Chance

    /** A new draw from 0 up to but not including 1, fixed by the seed, the tick, the rule and its draws before. */
    public double random() {
        checkBorrowed();
        return Mix.unit(~key, draws++);
    }

    /**
     * The draw for an id, such as a cell's, from 0 up to but not including 1. It is fixed by the seed, the tick, the rule and
     * the id, so it is the same each time that it is asked for in a tick, whatever else was drawn.
     */
    public double random(long id) {
        checkBorrowed();
        return Mix.unit(key, id);
    }

    /** As {@link #random(long)}, for an id and a second number: another cell's id, or 1, 2, 3 for several draws. */
    public double random(long id, long other) {
        checkBorrowed();
        return Mix.unit(Mix.of(key, id), other);
    }

    // Editing

    /**
     * Makes an edit, as {@link World#edit} does.
     *
     * @return how many cells, bases, walls, tiles or squares it was for, and otherwise 1
     * @throws InvalidInputException if it is refused, which fails the run unless the rule catches it
     */
    public int edit(Edit edit) {
        checkBorrowed();
        allowance.spendOn(edit.plan);
        int count = engine.editor().make(edit.plan);
        allowance.spendOnFurther(edit.plan, count);
        return count;
    }

    /** Sets one of a cell's variables, and allocates nothing. */
    public void setVariable(Cell cell, String variable, double value) {
        int slot = slotOf(cell);
        allowance.spendOnVariable();
        engine.editor().cells.setVariable(slot, variable, value);
    }

    /** Sets one of the world's variables. */
    public void setVariable(String variable, double value) {
        checkBorrowed();
        allowance.spendOnVariable();
        engine.editor().setWorldVariable(variable, value);
    }

    /** As {@link Edit#damage} for one cell, and allocates nothing. */
    public void damage(Cell cell, double amount) {
        int slot = slotOf(cell);
        allowance.spend(1);
        engine.editor().cells.damage(slot, amount);
    }

    /** As {@link Edit#heal} for one cell, and allocates nothing. */
    public void heal(Cell cell, double amount) {
        int slot = slotOf(cell);
        allowance.spend(1);
        engine.editor().cells.heal(slot, amount);
    }

    /** Ends the run with this tick, for a reason that people will read. The winner is found as at any end. */
    public void end(String reason) {
        end(new Ending(requireNonNull(reason, "reason"), null));
    }

    /** As {@link #end(String)}, with a win for a team, or for a colony and its team. */
    public void end(String reason, String winner) {
        String team = state.blueprint.requireTeam(winner);
        Colony first = world.colonies().stream()
                .filter(colony -> colony.team().equals(team) && !colony.isNeutral())
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(Words.quote(winner) + " is neutral, and cannot win"));
        end(new Ending(requireNonNull(reason, "reason"), first.name()));
    }

    /** The first ending stands. */
    private void end(Ending ending) {
        checkBorrowed();
        if (state.ending == null) {
            state.ending = ending;
        }
    }

    private int slotOf(Cell cell) {
        checkBorrowed();
        if (cell.state != state) {
            throw new InvalidInputException(
                    cell + " belongs to another world or to a frame; a rule keeps no cell in a field");
        }
        return cell.slot();
    }

    @SuppressWarnings("ReferenceEquality") // Threads have no other equality, and this runs for each cell.
    private void checkBorrowed() {
        if (caller != Thread.currentThread()) {
            throw new IllegalStateException("a rule's context is good only during its call, and on its thread");
        }
    }
}

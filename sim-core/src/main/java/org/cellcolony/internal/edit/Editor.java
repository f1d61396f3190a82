package org.cellcolony.internal.edit;

import java.util.List;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.error.SimulationException;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.Origin;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.order.LoggedEdit;
import org.cellcolony.internal.order.Script;
import org.cellcolony.internal.order.ScriptCheck;
import org.cellcolony.internal.scenario.EditCheck;
import org.cellcolony.internal.scenario.EditPlan;
import org.cellcolony.internal.scenario.ScheduledEdit;
import org.cellcolony.internal.scenario.SelectionFormat;
import org.cellcolony.internal.scenario.VariablePlans;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Dice;
import org.cellcolony.internal.state.Selector;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Mix;
import org.cellcolony.order.Selection;
import org.cellcolony.policy.Policy;

/**
 * The one way in for the edits of the host, a log, the schedule and the rules. An edit that is refused changes nothing.
 * Each method that makes one returns how many cells, bases, walls, tiles or squares it was for, and otherwise 1.
 */
public final class Editor {
    public final CellEdits cells;
    public final ColonyEdits colonies;

    private final WorldState state;
    private final FoodEdits food;
    private final TerrainEdits terrain;
    private final Selector selector;

    /** Takes one policy for each colony, and the catalog from which edits get others. */
    public Editor(WorldState state, List<Policy> policies, PolicyCatalog catalog) {
        this.state = state;
        cells = new CellEdits(state);
        colonies = new ColonyEdits(state, cells, policies, catalog);
        food = new FoodEdits(state);
        terrain = new TerrainEdits(state, cells);
        selector = new Selector(state);
    }

    /** An edit of the host, which goes into the log. */
    public int makeAndLog(EditPlan edit) {
        int count = make(edit);
        state.orders.record(new LoggedEdit(state.tick + 1, edit, Origin.CODE));
        return count;
    }

    /** An edit of a rule, which a replay makes again. */
    public int make(EditPlan edit) {
        int count = make(edit, state.dice.key(Dice.Purpose.EDIT, state.drawingEdits));
        state.drawingEdits += draws(edit) ? 1 : 0;
        return count;
    }

    /** Makes the edits of the schedule whose time the last tick has reached, in the order of the list. */
    public void makeScheduled() {
        List<ScheduledEdit> schedule = state.blueprint.additions().schedule();
        double tickSeconds = state.arena.tickSeconds();
        for (int index = 0; index < schedule.size(); index++) {
            ScheduledEdit entry = schedule.get(index);
            long due = entry.timesBy(state.tick, tickSeconds);
            for (long time = entry.timesBy(state.tick - 1, tickSeconds); time < due; time++) {
                if (state.tick > 0
                        && entry.edit() instanceof EditPlan.AddCell add
                        && !cells.hasRoomFor(add.placement().total())) {
                    // As for a split that is held back.
                    state.isFull = true;
                    break;
                }
                try {
                    make(entry.edit(), Mix.of(state.dice.key(Dice.Purpose.SCHEDULE, index), time));
                } catch (InvalidInputException e) {
                    throw refusal("schedule." + index, e);
                }
            }
        }
    }

    /** Has a log's orders and edits take place as the world gets to them, after checking that all fit it. */
    public void replay(Script script) {
        try {
            ScriptCheck.check(script, state.blueprint, state.tick, state.orders.pending());
            policiesIn(script).forEach(colonies::policyOf);
            state.orders.scheduleRest(script);
        } catch (InvalidInputException e) {
            throw new InvalidInputException("the order log does not fit the scenario: " + e.getMessage(), e);
        }
        state.replayTicks = script.ticks().orElse(0);
        makeLogged();
    }

    /** Fails now for a policy that the schedule or a pending edit could not make later. */
    public void checkScheduledPolicies() {
        policiesIn(state.orders.pending()).forEach(colonies::policyOf);
        state.blueprint.additions().schedule().stream()
                .filter(entry ->
                        entry.timesBy(state.tick, state.arena.tickSeconds()) == 0 || Double.isFinite(entry.every()))
                .map(ScheduledEdit::edit)
                .flatMap(EditPlan::ifWithPolicy)
                .forEach(colonies::policyOf);
    }

    private Stream<EditPlan.WithPolicy> policiesIn(Script script) {
        return script.edits().stream()
                .filter(logged -> logged.tick() > state.tick)
                .flatMap(logged -> logged.edit().ifWithPolicy())
                .distinct();
    }

    /** Runs right after a tick, which is when the recorded host made them. */
    public void makeLogged() {
        for (LoggedEdit logged; (logged = state.orders.takeEdit(state.tick + 1)) != null; ) {
            try {
                makeAndLog(logged.edit());
            } catch (InvalidInputException e) {
                throw new InvalidInputException(
                        logged.origin().prefix() + "the order log's edit for tick " + logged.tick() + " is refused: "
                                + e.getMessage(),
                        e);
            }
        }
    }

    public void setWorldVariable(String name, double value) {
        state.variables[state.blueprint.variables().ofWorld().require(name)] = Range.FINITE.check(name, value) + 0.0;
    }

    private int make(EditPlan edit, long key) {
        EditCheck.now(state.blueprint).check(edit, EditCheck.Complaints.THROWN);
        if (edit instanceof EditPlan.SetVariable set
                && state.blueprint.variables().ofWorld().indexOf(set.variable()) != VariablePlans.UNKNOWN) {
            setWorldVariable(set.variable(), set.value());
        } else if (edit instanceof EditPlan.OfCells change) {
            IntList selected = selector.cells(change.cells(), DiscTree.ALL_GROUPS, key);
            // Another key, or where a cell lands would follow from the lot that chose it.
            cells.change(change, selected, ~key);
            return selected.size();
        } else if (edit instanceof EditPlan.AddCell add) {
            return cells.add(add, key);
        } else if (edit instanceof EditPlan.AddFood add) {
            return food.add(add.food(), key);
        } else if (edit instanceof EditPlan.SetFood set) {
            return food.change(set, selector.bases(set.bases(), key));
        } else if (edit instanceof EditPlan.RemoveOne remove) {
            return remove(remove.id());
        } else if (edit instanceof EditPlan.OfTerrain change) {
            return terrain.change(change);
        } else if (edit instanceof EditPlan.OfField change) {
            return FieldEdits.change(state, change);
        } else if (edit instanceof EditPlan.SetBoard set) {
            state.boards[state.placeOnBoard(state.blueprint.indexOf(set.colony()), set.index())] = set.value();
        } else if (edit instanceof EditPlan.AddColony add) {
            colonies.add(add, key);
        } else if (edit instanceof EditPlan.SetPolicy set) {
            colonies.setPolicy(set);
        } else if (edit instanceof EditPlan.SetTeam set) {
            colonies.setTeam(set);
        } else {
            colonies.bind((EditPlan.BindIssuer) edit);
        }
        return 1;
    }

    private int remove(long id) {
        int base = state.bases.find(id, Cells.NONE);
        if (base != Cells.NONE) {
            state.removeBase(base);
            return 1;
        }
        IntList cell = selector.cells(Selection.ids(id), DiscTree.ALL_GROUPS, 0);
        cells.remove(cell);
        return cell.size();
    }

    /** The edits of release 0.1.0 do not, and so leave its hashes as they were. */
    private static boolean draws(EditPlan edit) {
        if (edit instanceof EditPlan.OfCells change) {
            return edit instanceof EditPlan.Place || SelectionFormat.isRandom(change.cells());
        }
        return edit instanceof EditPlan.AddColony
                || (edit instanceof EditPlan.SetFood set && SelectionFormat.isRandom(set.bases()))
                || ((edit instanceof EditPlan.AddCell || edit instanceof EditPlan.AddFood) && !edit.fitsFormat1());
    }

    /** Before the first tick it is the scenario's fault, and later the run's. */
    private RuntimeException refusal(String entry, InvalidInputException cause) {
        return state.tick == 0
                ? new InvalidInputException(entry + ": " + cause.getMessage(), cause)
                : new SimulationException("the edit " + entry + " was refused", state.tick, state.seed, cause);
    }
}

package org.cellcolony.internal.tick;

import java.util.Optional;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.event.Event;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.order.Edit;
import org.cellcolony.internal.order.Script;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Traits;
import org.cellcolony.internal.state.WorldState;

/** Makes the host's edits, live or from a log, and records them. An edit that is refused changes nothing. */
public final class Editor {
    private final WorldState state;

    Editor(WorldState state) {
        this.state = state;
    }

    /** Returns the new cell's slot. */
    public int addCell(String colony, Optional<String> species, double x, double y) {
        Edit.AddCell edit = new Edit.AddCell(state.tick + 1, colony, species, x + 0.0, y + 0.0);
        check(edit);
        if (state.cells.count >= state.arena.maxCells()) {
            throw new InvalidInputException("the world is at its limit of " + Words.grouped(state.arena.maxCells())
                    + " cells (world.maxCells)");
        }
        state.orders.record(edit);
        return state.addCell(state.blueprint.indexOf(colony), traitsOf(edit), edit.x(), edit.y(), Cells.NO_ID);
    }

    /** Returns the new base's slot. */
    public int addFood(Blueprint.FoodPlan plan) {
        Edit edit = new Edit.AddFood(state.tick + 1, plan);
        check(edit);
        state.orders.record(edit);
        return state.addBase(plan, plan.placement().x(), plan.placement().y());
    }

    /** Returns false if there is no such entity. */
    public boolean remove(long id) {
        int cell = state.cells.find(id, Cells.NONE);
        int base = state.bases.find(id, Cells.NONE);
        if (cell != Cells.NONE) {
            state.events.death(cell, Event.Cause.REMOVED);
            state.removeCell(cell);
        } else if (base != Cells.NONE) {
            state.removeBase(base);
        } else {
            return false;
        }
        state.orders.record(new Edit.Remove(state.tick + 1, id));
        return true;
    }

    /** Has a log's orders and edits take place as the world gets to them, after checking that all fit it. */
    public void schedule(Script script) {
        try {
            script.edits().forEach(this::check);
            script.orders().forEach(order -> order.selection().colony().ifPresent(state.blueprint::requireColony));
            state.orders.scheduleRest(script);
        } catch (InvalidInputException e) {
            throw new InvalidInputException("the order log does not fit the scenario: " + e.getMessage(), e);
        }
        state.replayTicks = script.ticks().orElse(0);
        replayDueEdits();
    }

    /** Runs right after a tick, which is when the recorded host made them. */
    void replayDueEdits() {
        for (Edit edit; (edit = state.orders.takeEdit(state.tick + 1)) != null; ) {
            if (edit instanceof Edit.AddCell cell) {
                addCell(cell.colony(), cell.species(), cell.x(), cell.y());
            } else if (edit instanceof Edit.AddFood food) {
                addFood(food.plan());
            } else {
                remove(((Edit.Remove) edit).id());
            }
        }
    }

    private void check(Edit edit) {
        if (edit instanceof Edit.AddCell cell) {
            checkPlace(cell.x(), cell.y(), traitsOf(cell).flies);
        } else if (edit instanceof Edit.AddFood food) {
            checkPlace(food.plan().placement().x(), food.plan().placement().y(), false);
        }
    }

    private Traits traitsOf(Edit.AddCell cell) {
        return state.startingTraits(
                state.blueprint.requireColony(cell.colony()),
                cell.species().map(state.blueprint::requireSpecies).orElse(Blueprint.NO_SPECIES));
    }

    private void checkPlace(double x, double y, boolean flies) {
        state.arena.xRange().check("x", x);
        state.arena.yRange().check("y", y);
        if (!flies && state.terrain.isWall(x, y)) {
            throw new InvalidInputException(
                    "(" + Words.of(x) + ", " + Words.of(y) + ") is inside a wall; give a point on open ground");
        }
    }
}

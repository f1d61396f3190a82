package org.cellcolony.internal.edit;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.event.Event;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.EditPlan;
import org.cellcolony.internal.scenario.Placement;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Fixed;
import org.cellcolony.internal.state.HealthChanges;
import org.cellcolony.internal.state.Traits;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.terrain.Outline;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.rules.Trait;

/** The edits that add, remove or change cells. Each works out all that can be refused before it changes anything. */
public final class CellEdits {
    private final WorldState state;
    private final Cells cells;
    private final Placer placer;

    CellEdits(WorldState state) {
        this.state = state;
        cells = state.cells;
        placer = new Placer(state);
    }

    int add(EditPlan.AddCell edit, long key) {
        int colony = state.blueprint.indexOf(edit.colony());
        Traits traits = state.startingTraits(
                colony, edit.species().map(state.blueprint::requireSpecies).orElse(Blueprint.NO_SPECIES));
        checkRoomFor(edit.placement().total());
        return addAt(placer.pointsForCells(edit.placement(), traits.radius, traits.flies, key), colony, traits);
    }

    /** Takes the x and y of each, in turn. */
    int addAt(double[] points, int colony, Traits traits) {
        for (int index = 0; index < points.length; index += 2) {
            state.addCell(colony, traits, points[index], points[index + 1], Cells.NO_ID);
        }
        return points.length / 2;
    }

    boolean hasRoomFor(double count) {
        return cells.count + count <= state.arena.maxCells();
    }

    void checkRoomFor(double count) {
        if (!hasRoomFor(count)) {
            throw new InvalidInputException(
                    "the world " + (cells.count < state.arena.maxCells() ? "would pass" : "is at") + " its limit of "
                            + Words.grouped(state.arena.maxCells()) + " cells (world.maxCells)");
        }
    }

    /** Takes the slots of the cells that it selects, in the order of their ids. */
    void change(EditPlan.OfCells edit, IntList selected, long key) {
        if (edit instanceof EditPlan.RemoveCells) {
            remove(selected);
        } else if (edit instanceof EditPlan.Damage damage) {
            selected.forEach(cell -> damage(cell, damage.amount()));
        } else if (edit instanceof EditPlan.Heal heal) {
            selected.forEach(cell -> heal(cell, heal.amount()));
        } else if (edit instanceof EditPlan.SetVariable set) {
            selected.forEach(cell -> setVariable(cell, set.variable(), set.value()));
        } else if (edit instanceof EditPlan.Place place) {
            place(selected, place.placement(), key);
        } else {
            EditPlan.SetTrait set = (EditPlan.SetTrait) edit;
            setTrait(selected, set.trait(), set.value());
        }
    }

    public void damage(int cell, double amount) {
        HealthChanges.harm(state, cell, Fixed.of(EditPlan.AMOUNT.check("amount", amount)), Cells.NO_ID);
    }

    public void heal(int cell, double amount) {
        HealthChanges.heal(state, cell, Fixed.of(EditPlan.AMOUNT.check("amount", amount)), Cells.NO_ID);
    }

    public void setVariable(int cell, String name, double value) {
        cells.variables.set(
                cell, state.blueprint.variables().ofCell().require(name), Range.FINITE.check(name, value) + 0.0);
    }

    void remove(IntList selected) {
        selected.forEach(cell -> state.events.death(cell, Event.Cause.REMOVED));
        // From the last slot down, so that no removal moves a cell that is still to be removed.
        selected.sort((a, b) -> Integer.compare(b, a)).forEach(state::removeCell);
    }

    private void place(IntList selected, Placement placement, long key) {
        double largest = selected.stream().mapToDouble(cells::radius).max().orElse(0);
        double[] points = placer.pointsForCells(placement.withCount(selected.size()), largest, false, key);
        WayOut wayOut = new WayOut(state.arena, state.terrain);
        List<Outline.Point> places = IntStream.range(0, selected.size())
                .mapToObj(index ->
                        wayOut.afterChange(cells.traits[selected.get(index)], points[2 * index], points[2 * index + 1]))
                .toList();
        move(selected, places);
    }

    private void setTrait(IntList selected, Trait trait, double value) {
        // So that cells that shared their traits still do.
        Map<Traits, Traits> changed = new HashMap<>();
        selected.forEach(
                cell -> changed.computeIfAbsent(cells.traits[cell], old -> old.with(trait, value, state.arena)));
        if (trait == Trait.RADIUS || trait == Trait.FLIGHT) {
            WayOut wayOut = new WayOut(state.arena, state.terrain);
            List<Outline.Point> places = selected.stream()
                    .mapToObj(cell -> wayOut.afterChange(
                            requireNonNull(changed.get(cells.traits[cell])), cells.x[cell], cells.y[cell]))
                    .toList();
            move(selected, places);
        }
        selected.forEach(cell -> {
            cells.traits[cell] = requireNonNull(changed.get(cells.traits[cell]));
            cells.health[cell] = Math.min(cells.health[cell], cells.traits[cell].maxHealth);
        });
    }

    /** Takes a place for each slot, in the same order. */
    void move(IntList slots, List<Outline.Point> places) {
        for (int index = 0; index < slots.size(); index++) {
            int cell = slots.get(index);
            cells.x[cell] = places.get(index).x();
            cells.y[cell] = places.get(index).y();
            cells.routes.forget(cell);
            cells.markMoved();
        }
    }
}

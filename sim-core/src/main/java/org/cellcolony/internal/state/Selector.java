package org.cellcolony.internal.state;

import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.scenario.CellQuantity;
import org.cellcolony.internal.scenario.FieldQuantity;
import org.cellcolony.internal.scenario.SelectionFormat;
import org.cellcolony.internal.scenario.VariablePlans;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.space.Discs;
import org.cellcolony.internal.space.RangeSearch;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Mix;
import org.cellcolony.order.Selection;
import org.cellcolony.rules.Trait;

/** Finds the cells or bases that a {@link Selection} stands for. A name that the world lacks selects none. */
public final class Selector {
    private final WorldState state;
    private final Cells cells;

    public Selector(WorldState state) {
        this.state = state;
        cells = state.cells;
    }

    /**
     * A new list of slots, in the order of their ids.
     *
     * @param colonies a bit for each colony whose cells may be selected
     * @param key of the draws, if the selection is random
     */
    public IntList cells(Selection selection, long colonies, long key) {
        IntList found = new IntList();
        selection.cellIds().forEach(id -> found.add(cells.find(id, Cells.NONE)));
        IntList selected = selection.isByIds() ? found : inArea(selection, cells, cells::tree);
        long wanted = colonies & coloniesOf(selection);
        selected.retain(cell -> cell != Cells.NONE && (cells.groups(cell) & wanted) != 0);
        selection.species().ifPresent(species -> selected.retain(cell -> species.equals(state.speciesName(cell))));
        selection.bounds().forEach((name, bounds) -> {
            IntToDoubleFunction quantity = quantity(name);
            selected.retain(cell ->
                    quantity.applyAsDouble(cell) >= bounds.get(0) && quantity.applyAsDouble(cell) <= bounds.get(1));
        });
        return draw(selection, selected, cells.id, key).sort(cells::compareIds);
    }

    /** As {@link #cells}, for bases. */
    public IntList bases(Selection selection, long key) {
        Bases bases = state.bases;
        IntList found = new IntList();
        selection.cellIds().forEach(id -> found.add(bases.find(id, Cells.NONE)));
        IntList selected = selection.isByIds() ? found : inArea(selection, bases, bases::tree);
        selected.retain(base -> base != Cells.NONE && bases.isPresent[base]);
        return draw(selection, selected, bases.id, key).sort(Integer::compare);
    }

    /** A bit for each colony that the selection lets pass. */
    private long coloniesOf(Selection selection) {
        long ofColony = selection
                .colony()
                .map(state.blueprint::indexOf)
                .map(index -> index < 0 ? 0 : 1L << index)
                .orElse(DiscTree.ALL_GROUPS);
        return ofColony
                & selection
                        .team()
                        .map(state.blueprint::teamMeantBy)
                        .map(state.blueprint::membersOf)
                        .orElse(DiscTree.ALL_GROUPS);
    }

    /** Reads a variable, a {@link CellQuantity}, a concentration or a trait from a cell's slot.  */
    public IntToDoubleFunction quantity(String name) {
        int variable = state.blueprint.variables().ofCell().indexOf(name);
        if (variable != VariablePlans.UNKNOWN) {
            return cell -> cells.variables.get(cell, variable);
        }
        for (CellQuantity quantity : CellQuantity.values()) {
            if (Words.of(quantity).equals(name)) {
                return readerOf(quantity);
            }
        }
        Problems.checkKnown("variable or quantity", name, CellQuantity.names(state.blueprint.declared()));
        Optional<FieldQuantity> sensed =
                FieldQuantity.named(name, state.blueprint.declared().fieldNames());
        if (sensed.isPresent()) {
            FieldAmounts field = state.fields[sensed.get().field()];
            return cell -> field.concentrationAt(cells.x[cell], cells.y[cell]);
        }
        Trait trait = Stream.of(Trait.values())
                .filter(each -> each.key().equals(name))
                .findFirst()
                .orElseThrow();
        return cell -> cells.traits[cell].get(trait);
    }

    private IntToDoubleFunction readerOf(CellQuantity quantity) {
        return switch (quantity) {
            case X -> cells::x;
            case Y -> cells::y;
            case HEALTH -> cell -> Fixed.toDouble(cells.health[cell]);
            case AGE -> cell -> state.arena.seconds(state.ticksAlive(cell));
            case HUNGER -> cell -> state.arena.seconds(state.ticksUnfed(cell));
            case MEALS -> cell -> cells.meals[cell];
            case SIGNAL -> cells.signals::get;
        };
    }

    /** Asks for the tree only if there is an area, since it may have to be built. */
    private static IntList inArea(Selection selection, Discs discs, Supplier<DiscTree> tree) {
        List<Double> corners = selection.corners();
        List<Double> circle = selection.centreAndRadius();
        if (!corners.isEmpty()) {
            return new RangeSearch(tree.get())
                    .discsTouching(corners.get(0), corners.get(1), corners.get(2), corners.get(3), 0);
        }
        return circle.isEmpty()
                ? new IntList().fillWithRange(discs.count())
                : new RangeSearch(tree.get())
                        .discsTouching(circle.get(0), circle.get(1), circle.get(0), circle.get(1), circle.get(2));
    }

    /** Each entity gets a lot by its id, and the lowest lots win. */
    private static IntList draw(Selection selection, IntList slots, long[] ids, long key) {
        if (SelectionFormat.isRandom(selection)) {
            int count = selection.count().orElseGet(() ->
                    (int) (selection.share().orElseThrow() * slots.size() + Mix.unit(key, Cells.NO_ID)));
            slots.sort((a, b) -> Long.compare(Mix.of(key, ids[a]), Mix.of(key, ids[b])))
                    .truncate(count);
        }
        return slots;
    }
}

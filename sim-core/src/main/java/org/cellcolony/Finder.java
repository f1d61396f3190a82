package org.cellcolony;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.frame.TeamSight;
import org.cellcolony.internal.scenario.SelectionFormat;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.space.NearestSearch;
import org.cellcolony.internal.space.RangeSearch;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Selector;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.order.Selection;

/** Answers the host's questions of where things are, with handles in the order of their ids. */
final class Finder {
    private static final Range RADIUS = Range.of(0, 1e15);

    private final WorldState state;
    private final Map<Long, TeamSight> sights = new HashMap<>();

    Finder(WorldState state) {
        this.state = state;
    }

    List<Cell> cells() {
        return handles(state.cells.slotsById(), slot -> new Cell(state, slot));
    }

    List<Cell> cellsOf(int colony) {
        return handles(
                state.cells.slotsById().retain(slot -> state.cells.colony[slot] == colony),
                slot -> new Cell(state, slot));
    }

    List<Food> food() {
        return handles(state.bases.slotsById(), slot -> new Food(state, slot));
    }

    Optional<Cell> cell(long id) {
        return cellIn(state.cells.find(id, Cells.NONE));
    }

    Optional<Food> food(long id) {
        int slot = state.bases.find(id, Cells.NONE);
        return slot == Cells.NONE ? Optional.empty() : Optional.of(new Food(state, slot));
    }

    // These build the index on first use, and a frame may be read by several threads.

    synchronized Optional<Cell> nearestCell(double x, double y) {
        return cellIn(new NearestSearch(state.cells.tree())
                .find(
                        Range.COORDINATE.check("x", x),
                        Range.COORDINATE.check("y", y),
                        Double.POSITIVE_INFINITY,
                        DiscTree.ALL_GROUPS,
                        NearestSearch.ANY));
    }

    synchronized List<Cell> cellsTouching(double x1, double y1, double x2, double y2, double margin) {
        IntList slots = touching(state.cells.tree(), x1, y1, x2, y2, margin).sort(state.cells::compareIds);
        return handles(slots, slot -> new Cell(state, slot));
    }

    synchronized List<Food> foodTouching(double x1, double y1, double x2, double y2, double margin) {
        IntList slots = touching(state.bases.tree(), x1, y1, x2, y2, margin).sort(Integer::compare);
        return handles(slots, slot -> new Food(state, slot));
    }

    /** A quantity of each selected cell, in the order of their ids. */
    synchronized double[] values(String quantity, Selection selection) {
        Selector selector = new Selector(state);
        if (SelectionFormat.isRandom(selection)) {
            throw new InvalidInputException("reading draws nothing at random; leave out randomShare and randomCount");
        }
        return selector.cells(selection, DiscTree.ALL_GROUPS, 0).stream()
                .mapToDouble(selector.quantity(quantity))
                .toArray();
    }

    /** Takes whether the state never changes, so that one team's sight can serve many calls. */
    synchronized boolean isSeenBy(long colonies, double x, double y, boolean isFrozen) {
        TeamSight sight = isFrozen
                ? sights.computeIfAbsent(colonies, team -> new TeamSight(state, team))
                : new TeamSight(state, colonies);
        return state.arena.isInside(x, y) && sight.seesCellAt(x, y);
    }

    private Optional<Cell> cellIn(int slot) {
        return slot == Cells.NONE ? Optional.empty() : Optional.of(new Cell(state, slot));
    }

    private static IntList touching(DiscTree tree, double x1, double y1, double x2, double y2, double margin) {
        return new RangeSearch(tree)
                .discsTouching(
                        Range.COORDINATE.check("x", Math.min(x1, x2)),
                        Range.COORDINATE.check("y", Math.min(y1, y2)),
                        Range.COORDINATE.check("x", Math.max(x1, x2)),
                        Range.COORDINATE.check("y", Math.max(y1, y2)),
                        RADIUS.check("radius", margin));
    }

    private static <E> List<E> handles(IntList slots, IntFunction<E> handle) {
        return IntStream.range(0, slots.size()).map(slots::get).mapToObj(handle).toList();
    }
}

package org.cellcolony.internal.physics;

import java.util.Optional;
import org.cellcolony.error.SimulationException;
import org.cellcolony.internal.space.RangeSearch;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Vector;

/**
 * Hands the cells that may meet in this round to a new JBox2D world; the others just walk. A JBox2D world remembers its
 * contacts and impulses, so one that lived on could not be restored exactly.
 */
final class RigidCollisions implements Collisions {
    /** The most cells, of its own size or larger, that one cell may overlap. The solver's time goes with the cube of it. */
    static final int MAX_PILE = 100;

    private final WorldState state;
    private final Cells cells;
    private final Walks walks;
    private final Barriers barriers;
    private final RangeSearch search;
    private final IntList crowded = new IntList();
    private final IntList alone = new IntList();
    private final Vector destination = new Vector();

    RigidCollisions(WorldState state, Walks walks) {
        this.state = state;
        this.walks = walks;
        barriers = new Barriers(state);
        cells = state.cells;
        search = new RangeSearch(cells.tree());
    }

    @Override
    public Optional<String> refusal() {
        cells.tree();
        for (int cell = 0; cell < cells.count; cell++) {
            if (isPiled(cell, neighbours(cell, 0))) {
                return Optional.of(pileMessage());
            }
        }
        return Optional.empty();
    }

    @Override
    public void moveAndCollide(double ticks) {
        findCrowded(ticks);
        for (int index = 0; index < alone.size(); index++) {
            int cell = alone.get(index);
            walks.destination(cell, destination);
            barriers.moveCell(cells, cell, destination.x, destination.y);
        }
        if (!crowded.isEmpty()) {
            // The solver favours by order. Id order would always favour the same colony; ranks change each tick.
            crowded.sort((a, b) -> Long.compare(cells.rank(a), cells.rank(b)));
            new RigidScene(state, walks, barriers, crowded).solve();
        }
        cells.markMoved();
    }

    private void findCrowded(double ticks) {
        cells.tree();
        double longestStride = 0;
        for (int cell = 0; cell < cells.count; cell++) {
            longestStride = Math.max(longestStride, cells.traits[cell].stride);
        }
        crowded.clear();
        alone.clear();
        for (int cell = 0; cell < cells.count; cell++) {
            IntList near = neighbours(cell, 2 * longestStride * ticks);
            if (isPiled(cell, near)) {
                throw new SimulationException(pileMessage(), state.tick, state.seed, null);
            }
            (near.size() > 1 ? crowded : alone).add(cell);
        }
    }

    /** The cell itself, and those whose rims are within the gap of its own. */
    private IntList neighbours(int cell, double gap) {
        return search.discsTouching(
                cells.x[cell], cells.y[cell], cells.x[cell], cells.y[cell], cells.radius(cell) + gap);
    }

    private boolean isPiled(int cell, IntList near) {
        int overlaps = 0;
        for (int index = 0; near.size() > MAX_PILE && index < near.size(); index++) {
            int other = near.get(index);
            double reach = cells.radius(cell) + cells.radius(other);
            boolean overlapsIt = cells.distanceSquared(cell, cells.x[other], cells.y[other]) < reach * reach;
            overlaps += other != cell && overlapsIt && cells.radius(other) >= cells.radius(cell) ? 1 : 0;
        }
        return overlaps > MAX_PILE;
    }

    private static String pileMessage() {
        return "rigid physics refuses a pile in which a cell overlaps more than the limit of " + MAX_PILE
                + " others (spread the cells out, or use fast physics)";
    }
}

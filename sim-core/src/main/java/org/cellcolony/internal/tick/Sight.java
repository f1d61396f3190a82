package org.cellcolony.internal.tick;

import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import org.cellcolony.internal.space.Discs;
import org.cellcolony.internal.space.NearestSearch;
import org.cellcolony.internal.space.RangeSearch;
import org.cellcolony.internal.space.SharedSearch;
import org.cellcolony.internal.space.TreeNode;
import org.cellcolony.internal.state.Bases;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/** What a cell can see. Searches give slots, or {@link Cells#NONE}. One per thread. */
final class Sight {
    private final Cells cells;
    private final Bases bases;
    private final SharedSearch nearestEnemy;
    private final NearestSearch nearestCell;
    private final NearestSearch nearestBase;
    private final RangeSearch cellsInRange;
    private final RangeSearch basesInRange;
    private final IntPredicate isNotViewer;
    private final IntBinaryOperator cellsByDistance;
    private final IntBinaryOperator basesByDistance;
    private int viewer;
    private boolean isFocused;

    Sight(WorldState state) {
        cells = state.cells;
        bases = state.bases;
        nearestEnemy = new SharedSearch(cells.tree());
        nearestCell = new NearestSearch(cells.tree());
        nearestBase = new NearestSearch(bases.tree());
        cellsInRange = new RangeSearch(cells.tree());
        basesInRange = new RangeSearch(bases.tree());
        isNotViewer = other -> other != viewer;
        cellsByDistance = (a, b) -> compareDistances(cells, a, b);
        basesByDistance = (a, b) -> compareDistances(bases, a, b);
    }

    boolean seesBase(int cell, int base) {
        double sight = cells.traits[cell].foodSight;
        return cells.seat[cell] == base || cells.distanceSquared(cell, bases.x[base], bases.y[base]) <= sight * sight;
    }

    /** The cells that look next all belong to this leaf of the cells' tree, or with null may be anywhere. */
    void focusOn(@Nullable TreeNode leaf) {
        isFocused = leaf != null;
        if (leaf != null) {
            nearestEnemy.focusOn(leaf);
        }
    }

    int nearestEnemy(int cell) {
        double range = cells.traits[cell].enemySight;
        return isFocused
                ? nearestEnemy.find(cells.x[cell], cells.y[cell], range, ~cells.groups(cell))
                : nearestCell.find(cells.x[cell], cells.y[cell], range, ~cells.groups(cell), NearestSearch.ANY);
    }

    int nearestAlly(int cell) {
        viewer = cell;
        return nearestCell.find(
                cells.x[cell], cells.y[cell], cells.traits[cell].enemySight, cells.groups(cell), isNotViewer);
    }

    int nearestBase(int cell, long groups) {
        return nearestBase.find(cells.x[cell], cells.y[cell], cells.traits[cell].foodSight, groups, NearestSearch.ANY);
    }

    /** Nearest first, in a list that the next search reuses. */
    IntList cellsWithin(int cell, double distance, long colonies) {
        viewer = cell;
        double range = Math.min(distance, cells.traits[cell].enemySight);
        return cellsInRange
                .centresWithin(cells.x[cell], cells.y[cell], range, colonies)
                .retain(isNotViewer)
                .sort(cellsByDistance);
    }

    /** Nearest first, in a list that the next search reuses. */
    IntList basesWithin(int cell, double distance) {
        viewer = cell;
        double range = Math.min(distance, cells.traits[cell].foodSight);
        return basesInRange
                .centresWithin(cells.x[cell], cells.y[cell], range, Bases.PRESENT)
                .sort(basesByDistance);
    }

    private int compareDistances(Discs discs, int a, int b) {
        int byDistance = Double.compare(
                cells.distanceSquared(viewer, discs.x(a), discs.y(a)),
                cells.distanceSquared(viewer, discs.x(b), discs.y(b)));
        return byDistance != 0 ? byDistance : Long.compare(discs.rank(a), discs.rank(b));
    }
}

package org.cellcolony.internal.sensing;

import org.cellcolony.internal.space.PatchSearch;

import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import org.cellcolony.internal.path.Navigator;
import org.cellcolony.internal.physics.Rays;
import org.cellcolony.internal.space.Discs;
import org.cellcolony.internal.space.NearestSearch;
import org.cellcolony.internal.space.RangeSearch;
import org.cellcolony.internal.space.SharedSearch;
import org.cellcolony.internal.space.TreeNode;
import org.cellcolony.internal.state.Bases;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Traits;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.terrain.Shadows;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.rules.Activity;
import org.jspecify.annotations.Nullable;

/** What a cell can see. Searches give slots, or {@link Cells#NONE}. One per thread. */
public final class Sight {
    private final Cells cells;
    private final Bases bases;
    private final SharedSearch nearestEnemy;
    private final NearestSearch nearestCell;
    private final PatchSearch nearestBase; private final PatchSearch nearestFreeBase;
    private final RangeSearch cellsInRange;
    private final RangeSearch basesInRange;

    private final IntBinaryOperator cellsByDistance;
    private final IntBinaryOperator basesByDistance;
    private int viewer;
    private boolean isFocused;

    private final WorldState state;
    private final Rays rays;
    private final Shadows shadows;
    private final VisibleEnemySearch visibleEnemies;
    private final Navigator navigator;
    private final IntPredicate isCellInView;
    private final IntPredicate isBaseInReach;

    public Sight(WorldState state, Navigator navigator) {
        this.state = state;
        this.navigator = navigator;
        rays = new Rays(state.terrain);
        visibleEnemies = new VisibleEnemySearch(state, rays);
        cells = state.cells;
        bases = state.bases;
        nearestEnemy = new SharedSearch(cells.tree());
        shadows = new Shadows(state.terrain);
        nearestCell = new NearestSearch(cells.tree(), state.terrain.hasWalls() ? this::isInShadow : null);
        nearestBase = new PatchSearch(bases.tree(), Bases.PRESENT); nearestFreeBase = new PatchSearch(bases.tree(), Bases.FREE);
        cellsInRange = new RangeSearch(cells.tree());
        basesInRange = new RangeSearch(bases.tree());
        isCellInView =
                other -> other != viewer && (!state.terrain.hasWalls() || isInView(cells.x[other], cells.y[other]));
        isBaseInReach = base -> canReach(viewer, bases.x[base], bases.y[base]);
        cellsByDistance = (a, b) -> compareDistances(cells, a, b);
        basesByDistance = (a, b) -> compareDistances(bases, a, b);
    }

    public boolean hasLineTo(int cell, double x, double y) {
        return rays.isOpen(cells.x[cell], cells.y[cell], x, y);
    }

    private boolean isInView(double x, double y) {
        if (shadows.hide(cells.x[viewer], cells.y[viewer], x, y, x, y)) {
            return false;
        }
        boolean isOpen = hasLineTo(viewer, x, y);
        if (!isOpen) {
            shadows.remember(rays.lastPiece());
        }
        return isOpen;
    }

    private boolean isInShadow(TreeNode node) {
        return shadows.hide(cells.x[viewer], cells.y[viewer], node.minX, node.minY, node.maxX, node.maxY);
    }

    public boolean seesCell(int cell, int other) {
        return rays.sees(cells, cell, other);
    }

    /** A goal behind a wall is not reached by being near it. Only a flyer can be near one that is in a wall. */
    public boolean hasArrived(int cell) {
        double x = cells.goalX[cell];
        double y = cells.goalY[cell];
        return cells.isAtGoal(cell)
                && (hasLineTo(cell, x, y) || (cells.traits[cell].flies && state.terrain.isWall(x, y)));
    }

    /** A point beyond the border stands for the nearest one inside. */
    public boolean canReach(int cell, double x, double y) {
        Traits traits = cells.traits[cell];
        return !state.terrain.hasWalls()
                || traits.flies
                || navigator.canReach(
                        cells.x[cell],
                        cells.y[cell],
                        traits.pathRadius,
                        state.arena.clampX(x, traits.radius),
                        state.arena.clampY(y, traits.radius));
    }

    /** How far the first wall is in a direction of length 1, up to the cell's sight. */
    double wallDistance(int cell, double dx, double dy) {
        double range = Math.min(cells.traits[cell].enemySight, state.arena.width() + state.arena.height());
        double x = cells.x[cell];
        double y = cells.y[cell];
        double toBorder =
                Math.min(distanceToBorder(x, dx, state.arena.width()), distanceToBorder(y, dy, state.arena.height()));
        double reach = Math.min(range, toBorder);
        double toWall = state.terrain.hasWalls() && reach > 0
                ? reach * rays.firstHit(x, y, x + reach * dx, y + reach * dy)
                : Double.POSITIVE_INFINITY;
        return Math.min(toWall, toBorder <= range ? toBorder : Double.POSITIVE_INFINITY);
    }

    private static double distanceToBorder(double place, double direction, double side) {
        return direction == 0 ? Double.POSITIVE_INFINITY : (direction > 0 ? side - place : place) / Math.abs(direction);
    }

    public boolean seesBase(int cell, int base) {
        double sight = cells.traits[cell].foodSight;
        return cells.seat[cell] == base || cells.distanceSquared(cell, bases.x[base], bases.y[base]) <= sight * sight;
    }

    /** The cells that look next all belong to this patch of the cells' tree, or with null may be anywhere. */
    public void focusOnPatch(@Nullable TreeNode patch) {
        isFocused = false;
        nearestBase.focusOn(patch);
        nearestFreeBase.focusOn(patch);
        if (patch != null) {
            nearestEnemy.focusOnPatch(patch);
        }
    }

    /** They all belong to this leaf of that patch. */
    public void focusOnLeaf(TreeNode leaf) {
        isFocused = true;
        nearestEnemy.focusOn(leaf);
    }

    int nearestEnemy(int cell) {
        if (visibleEnemies.serves(cell)) {
            return visibleEnemies.nearestEnemy(cell);
        }
        double range = cells.traits[cell].enemySight;
        viewer = cell;
        if (isFocused) {
            // Walls only hide enemies, so the shared answer stands unless it is hidden itself.
            int nearest =
                    nearestEnemy.find(cells.x[cell], cells.y[cell], range, ~state.alliesOf(cell));
            if (nearest == Cells.NONE || !state.terrain.hasWalls() || isCellInView.test(nearest)) {
                return nearest;
            }
        }
        return nearestCell.find(cells.x[cell], cells.y[cell], range, ~state.alliesOf(cell), isCellInView);
    }

    

    int nearestAlly(int cell) {
        viewer = cell;
        return nearestCell.find(
                cells.x[cell], cells.y[cell], cells.traits[cell].enemySight, state.alliesOf(cell), isCellInView);
    }

    int nearestBase(int cell) {
        viewer = cell;
        return nearestBase.find(cells.x[cell], cells.y[cell], cells.traits[cell].foodSight, isBaseInReach);
    }

    int nearestFreeBase(int cell) {
        viewer = cell;
        return nearestFreeBase.find(cells.x[cell], cells.y[cell], cells.traits[cell].foodSight, isBaseInReach);
    }

    /** Nearest first, in a list that the next search reuses. */
    public IntList cellsWithin(int cell, double distance, long colonies) {
        return cellsAround(cell, Math.min(distance, cells.traits[cell].enemySight), colonies);
    }

    /** As {@link #cellsWithin}, but however short the cell's sight is. */
    public IntList cellsAround(int cell, double distance, long colonies) {
        viewer = cell;
        cells.tree();
        return cellsInRange
                .centresWithin(cells.x[cell], cells.y[cell], distance, colonies)
                .retain(isCellInView)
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

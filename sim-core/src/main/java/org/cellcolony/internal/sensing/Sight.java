package org.cellcolony.internal.sensing;

import java.util.function.IntPredicate;
import org.cellcolony.internal.path.Navigator;
import org.cellcolony.internal.physics.Rays;
import org.cellcolony.internal.space.NearestSearch;
import org.cellcolony.internal.space.PatchSearch;
import org.cellcolony.internal.space.RangeSearch;
import org.cellcolony.internal.space.SharedSearch;
import org.cellcolony.internal.space.TreeNode;
import org.cellcolony.internal.state.Bases;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Traits;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.terrain.Shadows;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Uninlined;
import org.cellcolony.rules.Activity;
import org.jspecify.annotations.Nullable;

/** What a cell can see. Searches give slots, or {@link Cells#NONE}. One per thread. */
public final class Sight {
    /** From so many cells in range on, it pays to look whether any wall is. */
    private static final int FEWEST_FOR_ONE_LOOK = 3;

    /** Reading so many tiles takes about as long as a ray. */
    private static final double TILES_PER_RAY = 16;

    /** No ray is stopped by a wall that is this many times its length from its start. */
    private static final double BEYOND_ROUNDING = 1.01;

    private final Cells cells;
    private final Bases bases;
    private final SharedSearch nearestEnemy;
    private final NearestSearch nearestCell;
    private final PatchSearch nearestBase;
    private final PatchSearch nearestFreeBase;
    private final RangeSearch cellsInRange;
    private final RangeSearch basesInRange;

    private final Surroundings around;
    private int viewer;
    private boolean isFocused;

    // The last enemy found in this patch, which saves a second look when the cell attacks it.
    private int lastSeer = Cells.NONE;
    private int lastSeen;

    private final WorldState state;
    private final Rays rays;
    private final Shadows shadows;
    private final VisibleEnemySearch visibleEnemies;
    private final Navigator navigator;
    private final IntPredicate isCellInView;
    private final IntPredicate isBaseInReach;
    private final IntPredicate isPrey;
    private final IntPredicate isPreyInView;
    private final IntPredicate isThreatInView;
    private final Uninlined visibleEnemySearch;
    private final Uninlined baseSearch;
    private final Uninlined freeBaseSearch;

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
        nearestBase = new PatchSearch(bases.tree(), Bases.PRESENT);
        nearestFreeBase = new PatchSearch(bases.tree(), Bases.FREE);
        cellsInRange = new RangeSearch(cells.tree());
        basesInRange = new RangeSearch(bases.tree());
        isCellInView =
                other -> other != viewer && (!state.terrain.hasWalls() || isInView(cells.x[other], cells.y[other]));
        isPrey = other -> state.web.mayAttack(viewer, other);
        isPreyInView = isPrey.and(isCellInView);
        isThreatInView = other -> state.web.mayAttack(other, viewer) && isCellInView.test(other);
        isBaseInReach = base -> state.web.eats(viewer, base) && canReach(viewer, bases.x[base], bases.y[base]);
        around = new Surroundings(cells);
        visibleEnemySearch = new Uninlined(cell -> visibleEnemies.nearestEnemy(cell, lastEnemy(cell)));
        baseSearch = new Uninlined(cell -> searchForBase(cell, nearestBase));
        freeBaseSearch = new Uninlined(cell -> searchForBase(cell, nearestFreeBase));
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
        return (cell == lastSeer && other == lastSeen) || rays.sees(cells, cell, other);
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
        lastSeer = Cells.NONE;
        visibleEnemies.focusOn(patch);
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
        int enemy = searchForEnemy(cell);
        lastSeer = isFocused ? cell : Cells.NONE;
        lastSeen = enemy;
        return enemy;
    }

    private int searchForEnemy(int cell) {
        double range = cells.traits[cell].enemySight;
        if (state.web.isChoosyHunter(cell)) {
            viewer = cell;
            return nearestCell.find(
                    cells.x[cell], cells.y[cell], range, state.web.coloniesHuntedBy(cell), isPreyInView);
        }
        if (visibleEnemies.serves(cell)) {
            return visibleEnemySearch.apply(cell);
        }
        if (isFocused && !nearestEnemy.prepareFor(range, ~state.alliesOf(cell))) {
            return Cells.NONE;
        }
        viewer = cell;
        if (isFocused) {
            // Walls only hide enemies, so the shared answer stands unless it is hidden itself.
            int nearest =
                    nearestEnemy.find(cells.x[cell], cells.y[cell], range, ~state.alliesOf(cell), lastEnemy(cell));
            if (nearest == Cells.NONE || !state.terrain.hasWalls() || isCellInView.test(nearest)) {
                return nearest;
            }
        }
        return nearestCell.find(cells.x[cell], cells.y[cell], range, ~state.alliesOf(cell), isCellInView);
    }

    /** The enemy that the cell was attacking, if it is still where it was stored, and no edit has made it an ally. */
    private int lastEnemy(int cell) {
        if (cells.activity(cell) != Activity.ATTACK) {
            return Cells.NONE;
        }
        int slot = cells.targetSlot[cell];
        boolean isThere = slot >= 0 && slot < cells.count && cells.id[slot] == cells.target[cell];
        return isThere && !state.areAllies(cell, slot) ? slot : Cells.NONE;
    }

    int nearestThreat(int cell) {
        viewer = cell;
        return nearestCell.find(
                cells.x[cell], cells.y[cell], cells.traits[cell].enemySight, ~state.alliesOf(cell), isThreatInView);
    }

    int nearestAlly(int cell) {
        viewer = cell;
        return nearestCell.find(
                cells.x[cell], cells.y[cell], cells.traits[cell].enemySight, state.alliesOf(cell), isCellInView);
    }

    int nearestBase(int cell) {
        return baseSearch.apply(cell);
    }

    int nearestFreeBase(int cell) {
        return freeBaseSearch.apply(cell);
    }

    private int searchForBase(int cell, PatchSearch search) {
        viewer = cell;
        return search.find(cells.x[cell], cells.y[cell], cells.traits[cell].foodSight, isBaseInReach);
    }

    /** Nearest first, in a list that the next search reuses. */
    public IntList cellsWithin(int cell, double distance, long colonies) {
        return cellsAround(cell, Math.min(distance, cells.traits[cell].enemySight), colonies);
    }

    /** As {@link #cellsWithin}, but however short the cell's sight is. */
    public IntList cellsAround(int cell, double distance, long colonies) {
        return around.set(cellsInView(cell, distance, colonies), cells.x[cell], cells.y[cell])
                .inOrder();
    }

    /** As {@link #cellsAround}, in no set order. */
    IntList cellsInView(int cell, double distance, long colonies) {
        viewer = cell;
        cells.tree();
        double x = cells.x[cell];
        double y = cells.y[cell];
        IntList found = cellsInRange.centresWithin(x, y, distance, colonies);
        found.removeUnordered(cell);
        return isAllInView(x, y, distance, found.size()) ? found : found.retain(isCellInView);
    }

    /** As {@link #cellsInView}, for those that the cell may attack. */
    IntList enemiesInView(int cell, double distance) {
        IntList found = cellsInView(cell, distance, state.web.coloniesHuntedBy(cell));
        return state.web.isChoosyHunter(cell) ? found.retain(isPrey) : found;
    }

    /** Whether a cell can sense the fields at a point. */
    boolean senses(int cell, double x, double y) {
        double sight = cells.traits[cell].foodSight;
        return state.arena.isInside(x, y)
                && cells.distanceSquared(cell, x, y) <= sight * sight
                && hasLineTo(cell, x, y);
    }

    /** True only if no wall is within the distance. It looks only where that is quicker than a ray to each of the cells. */
    private boolean isAllInView(double x, double y, double distance, int cellCount) {
        TerrainGrid terrain = state.terrain;
        double tilesAcross = terrain.hasWallTiles() ? 2 * distance / terrain.tileSize : 0;
        return !terrain.hasWalls()
                || (cellCount >= FEWEST_FOR_ONE_LOOK
                        && tilesAcross * tilesAcross <= TILES_PER_RAY * cellCount
                        && terrain.isClear(x, y, x, y, BEYOND_ROUNDING * distance));
    }

    /** In no set order, in a list that the next search reuses. */
    IntList basesWithin(int cell, double distance) {
        return basesInRange.centresWithin(cells.x[cell], cells.y[cell], distance, Bases.PRESENT);
    }
}

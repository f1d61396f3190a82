package org.cellcolony.internal.sensing;

import static java.util.Objects.requireNonNull;

import org.cellcolony.internal.physics.Rays;
import org.cellcolony.internal.space.TreeNode;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.terrain.Horizons;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.internal.terrain.TileBoards;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;

/**
 * Finds the nearest enemy in view on a crowded tile map. There, most enemies in range are hidden, and a search by
 * distance would cast a ray at each. This one looks only into the tiles of the viewer's horizon that hold an enemy.
 * It gives the same answers, so when it is used changes no outcome. One per thread.
 */
final class VisibleEnemySearch {
    /** Keeps rounding on the safe side when a tile is too far. */
    private static final double SLACK = 1 + 1e-6;

    /** Within so many tiles, reading the horizon costs more than the rays that it saves. */
    private static final double NEAR_IN_TILES = 3;

    private final WorldState state;
    private final Cells cells;
    private final TerrainGrid terrain;
    private final Rays rays;

    private final @Nullable Horizons horizons;
    private final CellsByTile filed;
    private final @Nullable HorizonPreloader preloader;

    private long filedTick = -1;
    private boolean isUsable;
    private @Nullable TreeNode toPreload;

    private int viewer;
    private int best;
    private double bestDistanceSquared;

    VisibleEnemySearch(WorldState state, Rays rays) {
        this.state = state;
        this.cells = state.cells;
        this.terrain = state.terrain;
        this.rays = rays;

        filed = new CellsByTile(state);
        double sight = state.blueprint
                .natures()
                .mapToDouble(nature -> nature.traits().getOrDefault(Trait.ENEMY_SIGHT, 0.0))
                .max()
                .orElseThrow();
        horizons = terrain.horizonsFor(sight);
        preloader = horizons == null ? null : new HorizonPreloader(state, filed, horizons);
    }

    /** To be asked only while the cells form their intentions, since they are filed once a tick. */
    boolean serves(int cell) {
        if (horizons == null) {
            return false;
        }
        if (filedTick != state.tick) {
            filedTick = state.tick;
            isUsable = filed.file();
        }
        return isUsable && cells.traits[cell].enemySight < horizons.reach * terrain.tileSize;
    }

    /** The cells that look next all belong to this patch, or with null may be anywhere. */
    void focusOn(@Nullable TreeNode patch) {
        toPreload = patch;
    }

    /** @param hint an enemy that is likely to be the answer, or none; it changes no answer */
    int nearestEnemy(int cell, int hint) {
        if (toPreload != null) {
            requireNonNull(preloader).preload(toPreload);
            toPreload = null;
        }
        viewer = cell;
        best = Cells.NONE;
        bestDistanceSquared = cells.traits[cell].enemySight * cells.traits[cell].enemySight;
        if (hint != Cells.NONE) {
            consider(hint);
        }
        double near = NEAR_IN_TILES * terrain.tileSize;
        if (best != Cells.NONE && bestDistanceSquared <= near * near) {
            searchWithinReachOfBest();
        } else {
            searchHorizon(requireNonNull(horizons));
        }
        return best;
    }

    private void searchWithinReachOfBest() {
        double reach = Math.sqrt(bestDistanceSquared) * SLACK;
        int left = terrain.column(cells.x[viewer] - reach);
        int right = terrain.column(cells.x[viewer] + reach);
        int top = terrain.row(cells.y[viewer] - reach);
        int bottom = terrain.row(cells.y[viewer] + reach);
        long[] enemies = filed.enemiesOf(viewer);
        for (int row = top & -TileBoards.SIDE; row <= bottom; row += TileBoards.SIDE) {
            for (int column = left & -TileBoards.SIDE; column <= right; column += TileBoards.SIDE) {
                int board = filed.boards.boardOf(column, row);
                searchTiles(board, enemies[board] & filed.boards.tilesWithin(board, left, top, right, bottom));
            }
        }
    }

    private void searchHorizon(Horizons all) {
        int column = terrain.column(cells.x[viewer]);
        int row = terrain.row(cells.y[viewer]);
        int middle = filed.boards.boardOf(column, row);
        long withEnemies = filed.enemiesAround(viewer, middle, all.around);
        long suspects = withEnemies == 0 ? 0 : withEnemies & all.maskFrom(column, row);
        if (suspects == 0) {
            return;
        }
        long[] horizon = all.from(column, row);
        for (; suspects != 0; suspects &= suspects - 1) {
            for (int place = Long.numberOfTrailingZeros(suspects); place < all.around.count(); place += Long.SIZE) {
                searchBoard(all.around.boardAt(middle, place), Horizons.tilesAt(horizon, place));
            }
        }
    }

    /** Takes the board's tiles that might be seen. With none, it may lie beyond the map. */
    private void searchBoard(int board, long seen) {
        long tiles = seen == 0 ? 0 : seen & filed.enemiesOf(viewer)[board];
        if (tiles != 0) {
            searchTiles(board, best == Cells.NONE ? tiles : tiles & tilesInReachOfBest(board));
        }
    }

    private void searchTiles(int board, long tiles) {
        for (long left = tiles; left != 0; left &= left - 1) {
            for (int other = filed.firstIn(board, Long.numberOfTrailingZeros(left));
                    other != Cells.NONE;
                    other = filed.after(other)) {
                consider(other);
            }
        }
    }

    private void consider(int other) {
        double distanceSquared = cells.distanceSquared(viewer, cells.x[other], cells.y[other]);
        if (distanceSquared <= bestDistanceSquared
                && other != best
                && !state.areAllies(viewer, other)
                && (distanceSquared < bestDistanceSquared || best == Cells.NONE || cells.rank(other) < cells.rank(best))
                && !rays.crossesLastTile(cells.x[viewer], cells.y[viewer], cells.x[other], cells.y[other])
                && rays.isOpen(cells.x[viewer], cells.y[viewer], cells.x[other], cells.y[other])) {
            best = other;
            bestDistanceSquared = distanceSquared;
        }
    }

    /** The tiles of a board that are no further from the viewer, along both axes, than the best enemy so far. */
    private long tilesInReachOfBest(int board) {
        double reach = Math.sqrt(bestDistanceSquared) * SLACK;
        double x = cells.x[viewer];
        double y = cells.y[viewer];
        return filed.boards.tilesWithin(
                board,
                terrain.column(x - reach),
                terrain.row(y - reach),
                terrain.column(x + reach),
                terrain.row(y + reach));
    }
}

package org.cellcolony.internal.sensing;

import static java.util.Objects.requireNonNull;

import org.cellcolony.internal.physics.Rays;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.space.TreeNode;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.terrain.Horizons;
import org.cellcolony.internal.terrain.TerrainGrid;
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

    private final WorldState state;
    private final Cells cells;
    private final TerrainGrid terrain;
    private final Rays rays;

    private final @Nullable Horizons horizons;
    private final CellsByTile filed;

    private long filedTick = -1;
    private boolean isUsable;
    private @Nullable TreeNode toPreload;

    /** Only there so that the reads are not compiled away. */
    @SuppressWarnings("UnusedVariable")
    private long preloaded;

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

    /** The cells that look next all belong to this leaf, or with null may be anywhere. */
    void focusOn(@Nullable TreeNode leaf) {
        toPreload = leaf;
    }

    /** Reads the horizons of a leaf's cells in one tight loop, so that the processor waits for all of them at once. */
    private void preload(TreeNode leaf) {
        DiscTree tree = cells.tree();
        long sum = 0;
        for (int entry = leaf.first; entry < leaf.end; entry++) {
            sum += requireNonNull(horizons).peek(terrain.tileAt(tree.x(entry), tree.y(entry)));
        }
        preloaded = sum;
    }

    /** @param hint an enemy that is likely to be the answer, or none; it changes no answer */
    int nearestEnemy(int cell, int hint) {
        if (toPreload != null) {
            preload(toPreload);
            toPreload = null;
        }
        viewer = cell;
        best = Cells.NONE;
        bestDistanceSquared = cells.traits[cell].enemySight * cells.traits[cell].enemySight;
        if (hint != Cells.NONE) {
            consider(hint);
        }
        long[] horizon = requireNonNull(horizons).from(terrain.column(cells.x[cell]), terrain.row(cells.y[cell]));
        long[] enemies = filed.enemiesOf(cell);
        for (int index = Horizons.BOARDS_START; index < horizon.length; index += 2) {
            int board = (int) horizon[index];
            long tiles = horizon[index + 1] & enemies[board];
            if (tiles != 0) {
                searchTiles(board, best == Cells.NONE ? tiles : tiles & tilesInReachOfBest(board));
            }
        }
        return best;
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

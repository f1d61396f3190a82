package org.cellcolony.internal.sensing;

import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.space.TreeNode;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.terrain.Horizons;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.internal.util.IntList;

/**
 * Brings the horizons that a patch's cells may need into the processor's cache. In a tight loop it waits for many reads at
 * once, where the searches would wait for each in turn. One per thread.
 */
final class HorizonPreloader {
    /** The horizons of fewer cells stay in the cache anyway. */
    private static final int FEWEST_CELLS = 2048;

    private final WorldState state;
    private final CellsByTile filed;
    private final Horizons horizons;

    private final IntList tiles = new IntList();

    /** Beside the tiles: the mask of the boards around that hold an enemy. */
    private long[] enemiesAround = {};

    /** Only there so that the reads are not compiled away. */
    @SuppressWarnings("UnusedVariable")
    private long sum;

    HorizonPreloader(WorldState state, CellsByTile filed, Horizons horizons) {
        this.state = state;
        this.filed = filed;
        this.horizons = horizons;
    }

    void preload(TreeNode patch) {
        if (state.cells.count < FEWEST_CELLS) {
            return;
        }
        listTilesNearEnemies(patch);
        keepTilesThatMaySeeThem();
        for (int index = 0; index < tiles.size(); index++) {
            sum += horizons.peek(tiles.get(index));
        }
    }

    private void listTilesNearEnemies(TreeNode patch) {
        DiscTree tree = state.cells.tree();
        TerrainGrid terrain = state.terrain;
        tiles.clear(patch.end - patch.first);
        if (enemiesAround.length < patch.end - patch.first) {
            enemiesAround = new long[2 * (patch.end - patch.first)];
        }
        for (int entry = patch.first; entry < patch.end; entry++) {
            int cell = tree.item(entry);
            int column = terrain.column(tree.x(entry));
            int row = terrain.row(tree.y(entry));
            long mask = filed.enemiesAround(cell, filed.boards.boardOf(column, row), horizons.around);
            long signIfAwake = state.cells.wakeTick[cell] - state.tick - 1;
            enemiesAround[tiles.size()] = mask;
            tiles.addIfNegative(row * terrain.columns + column, (mask | -mask) & signIfAwake);
        }
    }

    private void keepTilesThatMaySeeThem() {
        int count = tiles.size();
        tiles.clear();
        for (int index = 0; index < count; index++) {
            int tile = tiles.get(index);
            long mask = horizons.knownMask(tile) & enemiesAround[index];
            tiles.addIfNegative(tile, mask | -mask);
        }
    }
}

package org.cellcolony.internal.sensing;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.stream.Stream;
import org.cellcolony.internal.physics.Rays;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.terrain.Blockers;
import org.cellcolony.internal.terrain.Horizons;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.internal.terrain.TileBits;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Vector;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;

/**
 * Finds the nearest enemy in view on a crowded tile map. There, most enemies in range are hidden, and a search by
 * distance would cast a ray at each. This one looks only into the tiles of the viewer's horizon that hold an enemy.
 * It gives the same answers, so when it is used changes no outcome. One per thread.
 */
final class VisibleEnemySearch {
    /** Filing the cells pays once there are this many, and one for every few words of the maps that it needs. */
    private static final int FEWEST_CELLS = 32;

    private static final int MOST_WORDS_PER_CELL = 16;

    /** A fuller tile is a pile, which the tree handles better. */
    private static final int MOST_CELLS_PER_TILE = 64;

    private final WorldState state;
    private final Cells cells;
    private final TerrainGrid terrain;
    private final Rays rays;
    private final Blockers blockers;
    private final @Nullable Horizons horizons;
    private final IntList takenTiles = new IntList();

    /** By {@link #teamOf team}; then the tiles that are taken, and those that teams share. */
    private TileBits[] maps = {};

    // The cells of each tile, as a linked list of slots.
    private int[] firstInTile = {};
    private int[] nextInTile = {};
    private byte[] countInTile = {};

    // By block: the colonies in it, the enemy blocks around it, and for which tick and colony those are.
    private int blockColumns;
    private long[] blockColonies = {};
    private long[] enemyBlocks = {};
    private long[] blockStamps = {};

    private long filedTick = -1;
    private boolean isUsable;

    private int viewer;
    private int best;
    private double bestDistanceSquared;

    VisibleEnemySearch(WorldState state, Rays rays) {
        this.state = state;
        this.cells = state.cells;
        this.terrain = state.terrain;
        this.rays = rays;
        blockers = new Blockers(terrain);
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
            long words = (long) TileBits.wordsFor(terrain) * state.counters.length;
            isUsable = cells.count >= FEWEST_CELLS && words <= (long) MOST_WORDS_PER_CELL * cells.count && fileCells();
        }
        return isUsable && cells.traits[cell].enemySight < horizons.reach * terrain.tileSize;
    }

    int nearestEnemy(int cell) {
        viewer = cell;
        best = Cells.NONE;
        bestDistanceSquared = cells.traits[cell].enemySight * cells.traits[cell].enemySight;
        int column = terrain.column(cells.x[cell]);
        int row = terrain.row(cells.y[cell]);
        long blocks = requireNonNull(horizons).outlineFrom(column, row)
                & enemyBlocksAround(teamOf(cell), column / Horizons.BLOCK, row / Horizons.BLOCK);
        if (blocks == 0) {
            return Cells.NONE;
        }
        long[] horizon = horizons.from(column, row);
        TileBits enemies = maps[teamOf(cell)];
        long rowsToSearch = rowsWithEnemies(horizon, blocks, enemies, column, row);
        while (rowsToSearch != 0) {
            int rise = nearestToMiddle(rowsToSearch);
            rowsToSearch &= ~(1L << (rise + Horizons.MOST_REACH));
            if (isTooFar(0, rise)) {
                break;
            }
            searchRow(rowOf(horizon, row + rise) & enemies.around(column, row + rise), column, row, rise);
        }
        return best;
    }

    /** Bit {@link Horizons#MOST_REACH} stands for the viewer's own row. Only rows that meet one of the blocks are read. */
    private static long rowsWithEnemies(long[] horizon, long blocks, TileBits enemies, int column, int row) {
        long found = 0;
        int end = Horizons.firstRowOf(horizon) + horizon.length - Horizons.ROWS_START;
        for (int first = Horizons.firstRowOf(horizon);
                first < end;
                first = (first / Horizons.BLOCK + 1) * Horizons.BLOCK) {
            if (!Horizons.meetsBlockRow(blocks, first / Horizons.BLOCK)) {
                continue;
            }
            int last = Math.min(end, (first / Horizons.BLOCK + 1) * Horizons.BLOCK);
            for (int at = first; at < last; at++) {
                long tiles = rowOf(horizon, at) & enemies.around(column, at);
                found |= ((tiles | -tiles) >>> 63) << (at - row + Horizons.MOST_REACH);
            }
        }
        return found;
    }

    /** The first colony of a team stands for all of it. */
    private int teamOf(int cell) {
        return Long.numberOfTrailingZeros(state.alliesOf(cell));
    }

    private static long rowOf(long[] horizon, int row) {
        return horizon[Horizons.ROWS_START + row - Horizons.firstRowOf(horizon)];
    }

    /** The blocks within reach of one that hold an enemy, which are worked out once a tick for one colony at a time. */
    private long enemyBlocksAround(int colony, int blockColumn, int blockRow) {
        int block = blockRow * blockColumns + blockColumn;
        long stamp = state.tick * Long.SIZE + colony;
        if (blockStamps[block] != stamp) {
            int reach = (requireNonNull(horizons).reach + Horizons.BLOCK - 1) / Horizons.BLOCK;
            int lastRow = Math.min(blockRow + reach, blockColonies.length / blockColumns - 1);
            int lastColumn = Math.min(blockColumn + reach, blockColumns - 1);
            long blocks = 0;
            for (int row = Math.max(0, blockRow - reach); row <= lastRow; row++) {
                for (int column = Math.max(0, blockColumn - reach); column <= lastColumn; column++) {
                    long enemies = blockColonies[row * blockColumns + column] & ~state.alliesOfColony(colony);
                    blocks |= Horizons.blockBit(column, row) & ((enemies | -enemies) >> 63);
                }
            }
            blockStamps[block] = stamp;
            enemyBlocks[block] = blocks;
        }
        return enemyBlocks[block];
    }

    private void searchRow(long tiles, int column, int row, int rise) {
        for (long left = tiles; left != 0; ) {
            int run = nearestToMiddle(left);
            left &= ~(1L << (run + Horizons.MOST_REACH));
            if (isTooFar(run, rise)) {
                return;
            }
            for (int other = firstInTile[(row + rise) * terrain.columns + column + run];
                    other != Cells.NONE;
                    other = nextInTile[other]) {
                consider(other);
            }
        }
    }

    private void consider(int other) {
        double distanceSquared = cells.distanceSquared(viewer, cells.x[other], cells.y[other]);
        if (distanceSquared <= bestDistanceSquared
                && !state.areAllies(viewer, other)
                && (distanceSquared < bestDistanceSquared || best == Cells.NONE || cells.rank(other) < cells.rank(best))
                && isInView(other)) {
            best = other;
            bestDistanceSquared = distanceSquared;
        }
    }

    private boolean isInView(int other) {
        if (blockers.block(cells.x[viewer], cells.y[viewer], cells.x[other], cells.y[other])) {
            return false;
        }
        boolean isOpen = rays.isOpen(cells.x[viewer], cells.y[viewer], cells.x[other], cells.y[other]);
        if (!isOpen) {
            blockers.remember(rays.lastBucket());
        }
        return isOpen;
    }

    /** Whether all of a tile is farther than the best so far. The slack keeps rounding on the safe side. */
    private boolean isTooFar(int run, int rise) {
        double gapSquared = Vector.lengthSquared(Math.max(0, Math.abs(run) - 1), Math.max(0, Math.abs(rise) - 1));
        return gapSquared * terrain.tileSize * terrain.tileSize * (1 - 1e-6) > bestDistanceSquared;
    }

    /** The offset, from bit {@link Horizons#MOST_REACH}, of the set bit that is nearest to it. */
    private static int nearestToMiddle(long bits) {
        int above = Long.numberOfTrailingZeros(bits >>> Horizons.MOST_REACH);
        int below = Long.numberOfLeadingZeros(bits << (Long.SIZE - 1 - Horizons.MOST_REACH));
        return above <= below ? above : -below;
    }

    /** Returns false if it meets a pile. */
    private boolean fileCells() {
        reset();
        TileBits taken = maps[maps.length - 2];
        TileBits shared = maps[maps.length - 1];
        for (int cell = 0; cell < cells.count; cell++) {
            int column = terrain.column(cells.x[cell]);
            int row = terrain.row(cells.y[cell]);
            int tile = row * terrain.columns + column;
            int previous = firstInTile[tile];
            if (previous == Cells.NONE) {
                takenTiles.add(tile);
            } else if (!state.areAllies(previous, cell)) {
                shared.set(column, row);
            }
            nextInTile[cell] = previous;
            firstInTile[tile] = cell;
            taken.set(column, row);
            blockColonies[row / Horizons.BLOCK * blockColumns + column / Horizons.BLOCK] |= cells.groups(cell);
            maps[teamOf(cell)].set(column, row);
            if (++countInTile[tile] > MOST_CELLS_PER_TILE) {
                return false;
            }
        }
        for (int colony = 0; colony < state.counters.length; colony++) {
            maps[colony].keepStrangers(taken, shared);
        }
        return true;
    }

    private void reset() {
        if (maps.length == 0) {
            maps = Stream.generate(() -> new TileBits(terrain))
                    .limit(state.counters.length + 2L)
                    .toArray(TileBits[]::new);
            firstInTile = new int[terrain.columns * terrain.rows];
            countInTile = new byte[firstInTile.length];
            Arrays.fill(firstInTile, Cells.NONE);
            blockColumns = terrain.columns / Horizons.BLOCK + 1;
            blockColonies = new long[blockColumns * (terrain.rows / Horizons.BLOCK + 1)];
            enemyBlocks = new long[blockColonies.length];
            blockStamps = new long[blockColonies.length];
        }
        Arrays.fill(blockColonies, 0);
        if (nextInTile.length < cells.count) {
            nextInTile = new int[cells.capacity()];
        }
        for (TileBits map : maps) {
            map.clear();
        }
        for (int index = 0; index < takenTiles.size(); index++) {
            firstInTile[takenTiles.get(index)] = Cells.NONE;
            countInTile[takenTiles.get(index)] = 0;
        }
        takenTiles.clear();
    }
}

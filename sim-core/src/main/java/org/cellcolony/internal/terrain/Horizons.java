package org.cellcolony.internal.terrain;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * For each tile of a map, the tiles that might be seen from somewhere in it. A horizon may hold tiles that no line
 * reaches, and never lacks one that a line does, so it only saves rays. Horizons are worked out on first use.
 */
public final class Horizons {
    /** In tiles. A row of the tiles around one has to fit a long. */
    public static final int MOST_REACH = 31;

    private static final int MOST_KEPT = 1 << 16;

    // A horizon is one array, to save cache misses. It holds its tile, a bit for each place whose board it meets,
    // and then its tiles on each of those boards.
    private static final int TILE = 0;
    private static final int PLACES = 1;
    private static final int BOARDS = 3;

    /** In tiles. */
    public final int reach;

    public final BoardsAround around;

    private final TerrainGrid terrain;
    private final Beams beams;

    /** By tile, or 0 until it is asked for. Most searches end with the mask, and need not wait for the horizon. */
    private final AtomicLongArray masks;

    private final AtomicReferenceArray<long[]> kept;

    Horizons(TerrainGrid terrain, int reach) {
        this.terrain = terrain;
        this.reach = reach;
        beams = new Beams(terrain, reach);
        around = new BoardsAround(new TileBoards(terrain), reach);
        masks = new AtomicLongArray(terrain.columns * terrain.rows);
        kept = new AtomicReferenceArray<>(Math.min(MOST_KEPT, terrain.columns * terrain.rows));
    }

    /** For an edited terrain. It keeps the horizons from which no changed tile is within reach. */
    Horizons(TerrainGrid terrain, Horizons earlier, Box changed) {
        this(terrain, earlier.reach);
        Box affected = changed.grownBy((reach + 1) * terrain.tileSize);
        for (int index = 0; index < kept.length(); index++) {
            long[] horizon = earlier.kept.get(index);
            int tile = horizon == null ? 0 : (int) horizon[TILE];
            int row = tile / terrain.columns;
            double x = (tile % terrain.columns) * terrain.tileSize;
            if (horizon != null && !affected.meets(new Box(x, row * terrain.tileSize, x, row * terrain.tileSize))) {
                kept.setPlain(index, horizon);
            }
        }
    }

    /** The mask of the boards {@link #around} that a tile's horizon meets. */
    public long maskFrom(int column, int row) {
        int tile = row * terrain.columns + column;
        long mask = knownMask(tile);
        if (mask == 0) {
            long[] horizon = from(column, row);
            mask = horizon[PLACES] | horizon[PLACES + 1];
            masks.setOpaque(tile, mask);
        }
        return mask;
    }

    /** As {@link #maskFrom}, but 0 if that has not been asked. */
    public long knownMask(int tile) {
        return masks.getOpaque(tile);
    }

    /** To be read by {@link #tilesAt}, and not changed. */
    public long[] from(int column, int row) {
        int tile = row * terrain.columns + column;
        long[] horizon = kept.get(tile % MOST_KEPT);
        if (horizon == null || horizon[TILE] != tile) {
            horizon = onBoards(tile, column, row, beams.reachedFrom(column, row));
            kept.set(tile % MOST_KEPT, horizon);
        }
        return horizon;
    }

    /** The tiles of a horizon on the board at a place around its own. */
    public static long tilesAt(long[] horizon, int place) {
        long places = horizon[PLACES + place / Long.SIZE];
        if ((places >>> place & 1) == 0) {
            return 0;
        }
        int before = Long.bitCount(places & ~(-1L << place)) + (place < Long.SIZE ? 0 : Long.bitCount(horizon[PLACES]));
        return horizon[BOARDS + before];
    }

    /** Brings a tile's horizon into the processor's cache, if it has been worked out. The result means nothing. */
    public long peek(int tile) {
        long[] horizon = kept.getPlain(tile % MOST_KEPT);
        return horizon == null ? 0 : horizon[horizon.length / 2] + horizon[horizon.length - 1];
    }

    /** Takes rows around the tile, in each of which bit {@link #MOST_REACH} is the tile's own column. */
    private long[] onBoards(int tile, int column, int row, long[] seen) {
        int side = TileBoards.SIDE;
        long[] horizon = new long[BOARDS + around.count()];
        horizon[TILE] = tile;
        int length = BOARDS;
        for (int place = 0; place < around.count(); place++) {
            int firstBit = MOST_REACH + around.columnStepOf(place) * side - column % side;
            int firstRow = reach + around.rowStepOf(place) * side - row % side;
            long tiles = 0;
            for (int at = Math.max(0, firstRow); at < Math.min(seen.length, firstRow + side); at++) {
                long stretch = firstBit < 0 ? seen[at] << -firstBit : seen[at] >>> firstBit;
                tiles |= (stretch & ~(-1L << side)) << TileBoards.bitOf(0, at - firstRow);
            }
            if (tiles != 0) {
                horizon[PLACES + place / Long.SIZE] |= 1L << place;
                horizon[length++] = tiles;
            }
        }
        return Arrays.copyOf(horizon, length);
    }
}

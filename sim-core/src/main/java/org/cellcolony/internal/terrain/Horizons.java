package org.cellcolony.internal.terrain;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntUnaryOperator;
import org.cellcolony.internal.util.IntList;

/**
 * For each tile of a map, the tiles that might be seen from somewhere in it. A horizon may hold tiles that no line
 * reaches, and never lacks one that a line does, so it only saves rays. Horizons are worked out on first use.
 */
public final class Horizons {
    /** In tiles. A row of the tiles around one has to fit a long. */
    public static final int MOST_REACH = 31;

    private static final int MOST_KEPT = 1 << 16;

    /** A horizon is one array, to save a cache miss: its tile, and from this index on its boards. */
    public static final int BOARDS_START = 1;

    /** In tiles. */
    public final int reach;

    private final TerrainGrid terrain;
    private final Beams beams;
    private final TileBoards boards;
    private final AtomicReferenceArray<long[]> kept;

    Horizons(TerrainGrid terrain, int reach) {
        this.terrain = terrain;
        this.reach = reach;
        beams = new Beams(terrain, reach);
        boards = new TileBoards(terrain);
        kept = new AtomicReferenceArray<>(Math.min(MOST_KEPT, terrain.columns * terrain.rows));
    }

    /** For an edited terrain. It keeps the horizons from which no changed tile is within reach. */
    Horizons(TerrainGrid terrain, Horizons earlier, Box changed) {
        this(terrain, earlier.reach);
        Box affected = changed.grownBy((reach + 1) * terrain.tileSize);
        for (int index = 0; index < kept.length(); index++) {
            long[] horizon = earlier.kept.get(index);
            int tile = horizon == null ? 0 : (int) horizon[0];
            int row = tile / terrain.columns;
            double x = (tile % terrain.columns) * terrain.tileSize;
            if (horizon != null && !affected.meets(new Box(x, row * terrain.tileSize, x, row * terrain.tileSize))) {
                kept.setPlain(index, horizon);
            }
        }
    }

    /** The number of each {@link TileBoards board} that it meets, nearest first, each followed by its bits. Not to be changed. */
    public long[] from(int column, int row) {
        int tile = row * terrain.columns + column;
        long[] horizon = kept.get(tile % MOST_KEPT);
        if (horizon == null || horizon[0] != tile) {
            horizon = onBoards(tile, column, row, beams.reachedFrom(column, row));
            kept.set(tile % MOST_KEPT, horizon);
        }
        return horizon;
    }

    /** Brings a tile's horizon into the processor's cache, if it has been worked out. The result means nothing. */
    public long peek(int tile) {
        long[] horizon = kept.getPlain(tile % MOST_KEPT);
        return horizon == null ? 0 : horizon[horizon.length - 1];
    }

    /** Takes rows around the tile, in each of which bit {@link #MOST_REACH} is the tile's own column. */
    private long[] onBoards(int tile, int column, int row, long[] seen) {
        int side = TileBoards.SIDE;
        int left = Math.max(0, column - reach) / side;
        int top = Math.max(0, row - reach) / side;
        int span = 2 * reach / side + 2;
        long[] bits = new long[span * span];
        for (int rise = -reach; rise <= reach; rise++) {
            for (long tiles = seen[reach + rise]; tiles != 0; tiles &= tiles - 1) {
                int at = column + Long.numberOfTrailingZeros(tiles) - MOST_REACH;
                bits[((row + rise) / side - top) * span + at / side - left] |= 1L << TileBoards.bitOf(at, row + rise);
            }
        }
        IntList met = new IntList().fillWithRange(bits.length).retain(board -> bits[board] != 0);
        IntUnaryOperator distance =
                board -> Math.abs(left + board % span - column / side) + Math.abs(top + board / span - row / side);
        met.sort((one, other) -> distance.applyAsInt(one) - distance.applyAsInt(other));
        long[] horizon = new long[BOARDS_START + 2 * met.size()];
        horizon[0] = tile;
        for (int index = 0; index < met.size(); index++) {
            int board = met.get(index);
            horizon[BOARDS_START + 2 * index] =
                    boards.boardOf((left + board % span) * side, (top + board / span) * side);
            horizon[BOARDS_START + 2 * index + 1] = bits[board];
        }
        return horizon;
    }
}

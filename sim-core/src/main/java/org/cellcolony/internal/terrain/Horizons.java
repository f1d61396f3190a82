package org.cellcolony.internal.terrain;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;

/**
 * For each tile of a map, the tiles that might be seen from somewhere in it. A horizon may hold tiles that no line
 * reaches, and never lacks one that a line does, so it only saves rays. Horizons are worked out on first use.
 *
 * <p>The view is cut into narrow sectors. A line of sight climbs a staircase of open tiles that stays in its sector's
 * beam, and a whole row of such staircases takes a few operations on a long.
 */
public final class Horizons {
    /** A row of a horizon has to fit a long. */
    public static final int MOST_REACH = 31;

    /** The side of a block, in tiles. */
    public static final int BLOCK = 6;

    private static final int SECTORS_PER_QUADRANT = 16;
    private static final int MOST_KEPT = 1 << 16;
    private static final double SLACK = 1e-6;

    /** A horizon is one array, to save a cache miss: a header, and from this index on its rows. */
    public static final int ROWS_START = 1;

    /** In tiles. */
    public final int reach;

    private final TerrainGrid terrain;
    private final TileBits open;
    /** By sector and by rows from the tile: the columns, counted from the tile, that the sector's beam touches. */
    private final long[][] beams = new long[SECTORS_PER_QUADRANT][];

    private final AtomicReferenceArray<long[]> kept;

    /** For each tile, the blocks that its horizon meets; 0 until it has been surveyed. Threads would write the same. */
    private final AtomicLongArray outlines;

    Horizons(TerrainGrid terrain, int reach) {
        this.terrain = terrain;
        this.reach = reach;
        open = new TileBits(terrain);
        for (int tile = 0; tile < terrain.columns * terrain.rows; tile++) {
            if (!terrain.ground(tile).isWall()) {
                open.set(tile % terrain.columns, tile / terrain.columns);
            }
        }
        Arrays.setAll(
                beams,
                sector -> IntStream.rangeClosed(0, reach)
                        .mapToLong(row -> beam(sector, row))
                        .toArray());
        outlines = new AtomicLongArray(terrain.columns * terrain.rows);
        kept = new AtomicReferenceArray<>(Math.min(MOST_KEPT, terrain.columns * terrain.rows));
    }

    private long beam(int sector, int row) {
        double leastRise = Math.max(0, row - 1);
        double mostRun = Math.sqrt(reach * reach - leastRise * leastRise);
        int first = (int) Math.max(0, Math.ceil(leastRise * runPerRise(sector) - 1 - SLACK));
        int last = (int) Math.min(reach, Math.min(mostRun, (row + 1) * runPerRise(sector + 1)) + 1 + SLACK);
        return first > last ? 0 : (-1L << first) & ~(-2L << last);
    }

    /** The edge between two sectors, from straight up at 0 to flat at the last. */
    private static double runPerRise(int edge) {
        return (double) edge / (SECTORS_PER_QUADRANT - edge);
    }

    /**
     * A coarse horizon that fits one long, for a first test that stays in the processor's cache. A bit stands for a block
     * of tiles, numbered as by {@link #blockBit}.
     */
    public long outlineFrom(int column, int row) {
        int tile = row * terrain.columns + column;
        long outline = outlines.getOpaque(tile);
        if (outline == 0) {
            long[] horizon = from(column, row);
            for (int index = ROWS_START; index < horizon.length; index++) {
                for (long tiles = horizon[index]; tiles != 0; tiles &= tiles - 1) {
                    outline |= blockBit(
                            (column + Long.numberOfTrailingZeros(tiles) - MOST_REACH) / BLOCK,
                            (firstRowOf(horizon) + index - ROWS_START) / BLOCK);
                }
            }
            outlines.setOpaque(tile, outline);
        }
        return outline;
    }

    /** The numbering repeats every eight blocks. Two that share a bit can only cause a needless second test. */
    public static long blockBit(int blockColumn, int blockRow) {
        return 1L << (8 * (blockRow & 7) + (blockColumn & 7));
    }

    public static boolean meetsBlockRow(long blocks, int blockRow) {
        return (blocks >>> (8 * (blockRow & 7)) & 0xFF) != 0;
    }

    /** In each of the horizon's rows, bit {@link #MOST_REACH} is the tile's own column. The array must not be changed. */
    public long[] from(int column, int row) {
        int tile = row * terrain.columns + column;
        long[] horizon = kept.get(tile % MOST_KEPT);
        if (horizon == null || horizon[0] >>> Integer.SIZE != tile) {
            horizon = survey(tile, column, row);
            kept.set(tile % MOST_KEPT, horizon);
        }
        return horizon;
    }

    /** The row of the map that a horizon's rows start with. */
    public static int firstRowOf(long[] horizon) {
        return (int) horizon[0];
    }

    private long[] survey(int tile, int column, int row) {
        long[] seen = new long[2 * reach + 1];
        for (int rowStep = -1; rowStep <= 1; rowStep += 2) {
            for (long[] beam : beams) {
                climb(column, row, rowStep, beam, seen);
            }
        }
        int first = 0;
        int end = seen.length;
        while (first < end && seen[first] == 0) {
            first++;
        }
        while (first < end && seen[end - 1] == 0) {
            end--;
        }
        long[] horizon = new long[ROWS_START + end - first];
        horizon[0] = (long) tile << Integer.SIZE | Math.max(0, row - reach + first);
        System.arraycopy(seen, first, horizon, ROWS_START, end - first);
        return horizon;
    }

    /** Follows one sector on both sides of the tile. The left side is mirrored, so that both spread toward high bits. */
    private void climb(int column, int row, int rowStep, long[] beam, long[] seen) {
        long right = 1;
        long left = 1;
        for (int rise = 0, at = row;
                (right | left) != 0 && rise <= reach && at >= 0 && at < terrain.rows;
                rise++, at += rowStep) {
            long openRow = open.around(column, at);
            right = spread(right, beam[rise] & (openRow >>> MOST_REACH));
            left = spread(left, beam[rise] & (Long.reverse(openRow) >>> (Long.SIZE - 1 - MOST_REACH)));
            seen[reach + rise * rowStep] |= right << MOST_REACH | Long.reverse(left) >>> (Long.SIZE - 1 - MOST_REACH);
        }
    }

    /** The allowed bits that can be reached from the starts by going up through allowed bits. A sum's carry does that. */
    private static long spread(long starts, long allowed) {
        long entered = starts & allowed;
        return (((allowed + entered) ^ allowed) & allowed) | entered;
    }
}

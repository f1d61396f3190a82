package org.cellcolony.internal.terrain;

import java.util.Arrays;

/**
 * Works out which tiles a line from one tile may reach. Immutable.
 *
 * <p>The lines into each quadrant are sorted into thin <i>beams</i>, by their slope and by where they cross the first tile. A
 * beam reaches a tile if a staircase of open tiles, all of which it touches, leads there. The 64 beams of a <i>wedge</i> are
 * the bits of a long, so they climb together.
 */
final class Beams {
    private static final int WEDGES_PER_QUADRANT = 8;
    private static final int SLOPES_PER_WEDGE = 8;
    private static final int OFFSETS = Long.SIZE / SLOPES_PER_WEDGE;
    private static final int MOST_REACH = Horizons.MOST_REACH;

    /** In tiles. It covers the rounding of a ray. */
    private static final double SLACK = 1e-6;

    /** By wedge, and by rows and columns from the first tile: the beams that touch a tile. */
    private static final long[][][] TOUCHING = new long[WEDGES_PER_QUADRANT][MOST_REACH + 1][MOST_REACH + 1];

    static {
        for (int wedge = 0; wedge < WEDGES_PER_QUADRANT; wedge++) {
            for (int rise = 0; rise <= MOST_REACH; rise++) {
                for (int run = 0; run <= MOST_REACH; run++) {
                    TOUCHING[wedge][rise][run] = beamsTouching(wedge, run, rise);
                }
            }
        }
    }

    private final int reach;
    private final int rows;
    private final TileBits open;

    /** By rows from the first tile: a bit for each column that is within reach. */
    private final long[] inReach;

    /** Takes the reach in tiles. */
    Beams(TerrainGrid terrain, int reach) {
        this.reach = reach;
        rows = terrain.rows;
        open = new TileBits(terrain);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < terrain.columns; column++) {
                if (!terrain.isWallTile(row * terrain.columns + column)) {
                    open.set(column, row);
                }
            }
        }
        inReach = new long[reach + 1];
        Arrays.setAll(inReach, rise -> {
            int gap = Math.max(0, rise - 1);
            return ~(-2L << Math.min(reach, 1 + (int) Math.sqrt(reach * reach - gap * gap)));
        });
    }

    /**
     * Along a line in the direction (u, 1 - u), the offset x(1 - u) - yu + u is constant, and it is from 0 to 1 in the first
     * tile. In another tile, that range is shifted by run (1 - u) - rise u.
     */
    private static long beamsTouching(int wedge, int run, int rise) {
        double perSlope = (double) (run + rise) / (WEDGES_PER_QUADRANT * SLOPES_PER_WEDGE);
        long beams = 0;
        for (int slope = 0; slope < SLOPES_PER_WEDGE; slope++) {
            double mostShift = run - (wedge * SLOPES_PER_WEDGE + slope) * perSlope;
            double first = Math.max(0, Math.floor((mostShift - perSlope - SLACK) * OFFSETS));
            double last = Math.min(OFFSETS - 1, Math.floor((mostShift + 1 + SLACK) * OFFSETS));
            if (first <= last) {
                beams |= ((-1L << (int) first) & ~(-2L << (int) last)) << (slope * OFFSETS);
            }
        }
        return beams;
    }

    /** For each row from {@code reach} above the tile to as far below it, the tiles reached. Bit {@code MOST_REACH} is the tile's column. */
    long[] reachedFrom(int column, int row) {
        long[] reached = new long[2 * reach + 1];
        long[] openRight = new long[reach + 1];
        long[] openLeft = new long[reach + 1];
        long[] alive = new long[MOST_REACH + 2];
        for (int rowStep = -1; rowStep <= 1; rowStep += 2) {
            for (int rise = 0, at = row; rise <= reach; rise++, at += rowStep) {
                long around = at < 0 || at >= rows ? 0 : open.around(column, at);
                openRight[rise] = around >>> MOST_REACH & inReach[rise];
                openLeft[rise] = mirrored(around) & inReach[rise];
            }
            long[] right = climb(openRight, alive);
            long[] left = climb(openLeft, alive);
            for (int rise = 0; rise <= reach; rise++) {
                reached[reach + rise * rowStep] |= right[rise] << MOST_REACH | mirrored(left[rise]);
            }
        }
        return reached;
    }

    /** Swaps bit 0 with bit {@code MOST_REACH}, and so on for those between. */
    private static long mirrored(long bits) {
        return Long.reverse(bits) >>> (Long.SIZE - 1 - MOST_REACH);
    }

    /** Follows all beams of one quadrant. Takes its open tiles row by row, and scratch for the beams that reach each of a row. */
    private long[] climb(long[] openTiles, long[] alive) {
        long[] reached = new long[reach + 1];
        for (long[][] wedge : TOUCHING) {
            Arrays.fill(alive, 0);
            alive[0] = -1;
            long below = 1;
            for (int rise = 0; rise <= reach && below != 0; rise++) {
                below = climbRow(wedge[rise], openTiles[rise], below, alive);
                reached[rise] |= below;
            }
        }
        return reached;
    }

    /** Takes a bit for each tile that was reached in the row before, and returns the same for this one. */
    private static long climbRow(long[] touching, long openTiles, long below, long[] alive) {
        long reached = 0;
        long beams = 0;
        for (int run = Long.numberOfTrailingZeros(below); run <= MOST_REACH && (beams | below >>> run) != 0; run++) {
            beams = (beams | alive[run]) & touching[run] & -(openTiles >>> run & 1);
            alive[run] = beams;
            reached |= (beams | -beams) >>> 63 << run;
        }
        return reached;
    }
}

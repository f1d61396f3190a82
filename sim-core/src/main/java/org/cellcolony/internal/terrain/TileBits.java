package org.cellcolony.internal.terrain;

/** One bit for each tile of a map, row by row. */
final class TileBits {
    private final int wordsPerRow;
    private final long[] words;

    TileBits(TerrainGrid terrain) {
        // A row is padded on both sides, so that around() needs no test of the border.
        wordsPerRow = terrain.columns / Long.SIZE + 2;
        words = new long[wordsPerRow * terrain.rows];
    }

    void set(int column, int row) {
        int bit = column + Horizons.MOST_REACH;
        words[row * wordsPerRow + bit / Long.SIZE] |= 1L << bit;
    }

    /** A stretch of a row, in which bit {@link Horizons#MOST_REACH} is this column. */
    long around(int column, int row) {
        int index = row * wordsPerRow + (column >>> 6);
        // In two steps, since a shift by 64 would be one by 0.
        return words[index] >>> column | words[index + 1] << 1 << ~column;
    }
}

package org.cellcolony.internal.terrain;

import java.util.Arrays;

/** One bit for each tile of a map. */
public final class TileBits {
    private final int wordsPerRow;
    private final long[] words;

    public TileBits(TerrainGrid terrain) {
        wordsPerRow = wordsPerRow(terrain);
        words = new long[wordsPerRow * terrain.rows];
    }

    /** A row is padded on both sides, so that {@link #around} needs no test of the border. */
    private static int wordsPerRow(TerrainGrid terrain) {
        return terrain.columns / Long.SIZE + 2;
    }

    public static int wordsFor(TerrainGrid terrain) {
        return wordsPerRow(terrain) * terrain.rows;
    }

    public void set(int column, int row) {
        int bit = column + Horizons.MOST_REACH;
        words[row * wordsPerRow + bit / Long.SIZE] |= 1L << bit;
    }

    public void clear() {
        Arrays.fill(words, 0);
    }

    /** Becomes the tiles that hold a stranger: those that are taken but not by us, and those that are shared. */
    public void keepStrangers(TileBits taken, TileBits shared) {
        for (int index = 0; index < words.length; index++) {
            words[index] = (taken.words[index] & ~words[index]) | shared.words[index];
        }
    }

    /** A stretch of a row, in which bit {@link Horizons#MOST_REACH} is this column. */
    public long around(int column, int row) {
        int index = row * wordsPerRow + (column >>> 6);
        // In two steps, since a shift by 64 would be one by 0.
        return words[index] >>> column | words[index + 1] << 1 << ~column;
    }
}

package org.cellcolony.internal.terrain;

/** Cuts a map into <i>boards</i> of 8 by 8 tiles, so that a long has a bit for each tile of one. */
public final class TileBoards {
    public static final int SIDE = 8;
    private static final int SIDE_BITS = 3;
    private static final long FIRST_COLUMN = 0x0101_0101_0101_0101L;

    /** A board's number has its row above so many bits for its column. */
    private final int columnBits;

    private final int count;

    public TileBoards(TerrainGrid terrain) {
        columnBits = Integer.SIZE - Integer.numberOfLeadingZeros((terrain.columns - 1) >> SIDE_BITS);
        count = boardOf(terrain.columns - 1, terrain.rows - 1) + 1;
    }

    /** All numbers are below this. */
    public int count() {
        return count;
    }

    public int boardOf(int column, int row) {
        return row >> SIDE_BITS << columnBits | column >> SIDE_BITS;
    }

    public static int bitOf(int column, int row) {
        return (row & (SIDE - 1)) << SIDE_BITS | (column & (SIDE - 1));
    }

    /** The bits of a board's tiles that lie in a range of columns and of rows, the last ones included. */
    public long tilesWithin(int board, int left, int top, int right, int bottom) {
        int firstColumn = (board & ((1 << columnBits) - 1)) << SIDE_BITS;
        int firstRow = board >> columnBits << SIDE_BITS;
        long columns = columnsBefore(right + 1 - firstColumn) & ~columnsBefore(left - firstColumn);
        return columns & rowsBefore(bottom + 1 - firstRow) & ~rowsBefore(top - firstRow);
    }

    private static long columnsBefore(int column) {
        return ((1L << onBoard(column)) - 1) * FIRST_COLUMN;
    }

    /** In two shifts, since one by 64 would be none. */
    private static long rowsBefore(int row) {
        int half = onBoard(row) * SIDE / 2;
        return (1L << half << half) - 1;
    }

    private static int onBoard(int line) {
        return Math.max(0, Math.min(SIDE, line));
    }
}

package org.cellcolony.internal.terrain;

/** Cuts a map into <i>boards</i> of 8 by 8 tiles, so that a long has a bit for each tile of one. */
public final class TileBoards {
    public static final int SIDE = 8;
    private static final int SIDE_BITS = 3;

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

    public int firstColumnOf(int board) {
        return (board & ((1 << columnBits) - 1)) << SIDE_BITS;
    }

    public int firstRowOf(int board) {
        return board >> columnBits << SIDE_BITS;
    }
}

package org.cellcolony.internal.sensing;

import java.util.Arrays;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.terrain.BoardsAround;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.internal.terrain.TileBoards;

/** The cells of a tile map, filed by tile. It is good until they move. One per thread. */
final class CellsByTile {
    /** Filing the cells pays once there are this many, and one for every few boards that it needs. */
    private static final int FEWEST_CELLS = 32;

    private static final int MOST_BOARDS_PER_CELL = 16;

    /** A fuller tile is a pile, which the tree handles better. */
    private static final int MOST_CELLS_PER_TILE = 64;

    /** A mask that really is this one is merely worked out again. */
    private static final long UNKNOWN = Long.MIN_VALUE;

    private final WorldState state;
    private final Cells cells;
    private final TerrainGrid terrain;
    final TileBoards boards;

    // By board: the tiles that hold a cell, and those that hold cells of several teams.
    private long[] taken = {};
    private long[] shared = {};

    /** By {@link #teamOf team} and board: the tiles that hold an enemy. */
    private long[][] enemies = {};

    /** By team and board: what {@link #enemiesAround} gave, or {@link #UNKNOWN}. */
    private long[][] masks = {};

    /** By board and bit, where a tile is taken: the first of a linked list of slots. */
    private int[] firstInTile = {};

    // By slot.
    private int[] nextInTile = {};
    private byte[] countBehind = {};

    CellsByTile(WorldState state) {
        this.state = state;
        cells = state.cells;
        terrain = state.terrain;
        boards = new TileBoards(terrain);
    }

    /** By board, the tiles that hold an enemy of this cell. */
    long[] enemiesOf(int cell) {
        return enemies[teamOf(cell)];
    }

    /** The mask of the boards around one that may hold an enemy of this cell. */
    long enemiesAround(int cell, int board, BoardsAround around) {
        int team = teamOf(cell);
        if (masks[team][board] == UNKNOWN) {
            masks[team][board] = around.maskOf(board, enemies[team]);
        }
        return masks[team][board];
    }

    int firstIn(int board, int bit) {
        return firstInTile[board * Long.SIZE + bit];
    }

    /** The next cell of the same tile, or {@link Cells#NONE}. */
    int after(int cell) {
        return nextInTile[cell];
    }

    /** Returns false if it would not pay, or meets a pile. */
    boolean file() {
        if (cells.count < FEWEST_CELLS
                || areAllAllies()
                || (long) boards.count() * state.counters.length > (long) MOST_BOARDS_PER_CELL * cells.count) {
            return false;
        }
        reset();
        for (int cell = 0; cell < cells.count; cell++) {
            if (!add(cell)) {
                return false;
            }
        }
        // So far each team's boards have its own tiles.
        for (long[] ofTeam : enemies) {
            for (int board = 0; board < ofTeam.length; board++) {
                ofTeam[board] = (taken[board] & ~ofTeam[board]) | shared[board];
            }
        }
        return true;
    }

    private boolean areAllAllies() {
        return (cells.tree().root().groups & ~state.alliesOf(0)) == 0;
    }

    private boolean add(int cell) {
        int column = terrain.column(cells.x[cell]);
        int row = terrain.row(cells.y[cell]);
        int board = boards.boardOf(column, row);
        int bit = TileBoards.bitOf(column, row);
        long[] own = enemies[teamOf(cell)];
        // Without branches, since whether a tile is taken is a coin toss.
        int ifTaken = -(int) (taken[board] >>> bit & 1);
        int previous = firstInTile[board * Long.SIZE + bit] & ifTaken;
        nextInTile[cell] = previous | ~ifTaken;
        countBehind[cell] = (byte) ((countBehind[previous] + 1) & ifTaken);
        firstInTile[board * Long.SIZE + bit] = cell;
        shared[board] |= taken[board] & ~own[board] & 1L << bit;
        taken[board] |= 1L << bit;
        own[board] |= 1L << bit;
        return countBehind[cell] < MOST_CELLS_PER_TILE;
    }

    /** The first colony of a team stands for all of it. */
    private int teamOf(int cell) {
        return Long.numberOfTrailingZeros(state.alliesOf(cell));
    }

    private void reset() {
        if (taken.length == 0) {
            taken = new long[boards.count()];
            shared = new long[boards.count()];
            enemies = new long[state.counters.length][boards.count()];
            masks = new long[state.counters.length][boards.count()];
            firstInTile = new int[boards.count() * Long.SIZE];
        }
        if (nextInTile.length < cells.count) {
            nextInTile = new int[cells.capacity()];
            countBehind = new byte[cells.capacity()];
        }
        Arrays.fill(taken, 0);
        Arrays.fill(shared, 0);
        for (int team = 0; team < enemies.length; team++) {
            Arrays.fill(enemies[team], 0);
            Arrays.fill(masks[team], UNKNOWN);
        }
    }
}

package org.cellcolony.internal.terrain;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * The {@link TileBoards boards} within a reach of any one board. Each has a <i>place</i>, nearest first. There may be more than
 * 64, so in a <i>mask</i> of them place {@code p + 64} shares the bit of place {@code p}. Immutable.
 */
public final class BoardsAround {
    /** In boards, to each side. */
    private static final int MOST_STEPS = (Horizons.MOST_REACH + TileBoards.SIDE - 1) / TileBoards.SIDE;

    private static final int SQUARE_SIDE = 2 * MOST_STEPS + 1;

    // By place: the columns and rows of boards from the middle one.
    private final int[] columnSteps;
    private final int[] rowSteps;

    /** By place: what the board's number has more than the middle one's. */
    private final int[] offsets;

    /** Takes the reach in tiles. */
    BoardsAround(TileBoards boards, int reach) {
        int[] nearestFirst = IntStream.range(0, SQUARE_SIDE * SQUARE_SIDE)
                .filter(index -> sumOfSquares(gap(columnStep(index)), gap(rowStep(index))) <= reach * reach)
                .boxed()
                .sorted(Comparator.comparingInt(index -> sumOfSquares(columnStep(index), rowStep(index))))
                .mapToInt(index -> index)
                .toArray();
        columnSteps = Arrays.stream(nearestFirst).map(BoardsAround::columnStep).toArray();
        rowSteps = Arrays.stream(nearestFirst).map(BoardsAround::rowStep).toArray();
        offsets = new int[nearestFirst.length];
        Arrays.setAll(offsets, place -> boards.boardOf(0, TileBoards.SIDE) * rowSteps[place] + columnSteps[place]);
    }

    private static int columnStep(int indexInSquare) {
        return indexInSquare % SQUARE_SIDE - MOST_STEPS;
    }

    private static int rowStep(int indexInSquare) {
        return indexInSquare / SQUARE_SIDE - MOST_STEPS;
    }

    /** The tiles that lie between two boards so many steps apart. */
    private static int gap(int steps) {
        return Math.max(0, Math.abs(steps) - 1) * TileBoards.SIDE;
    }

    private static int sumOfSquares(int a, int b) {
        return a * a + b * b;
    }

    public int count() {
        return columnSteps.length;
    }

    int columnStepOf(int place) {
        return columnSteps[place];
    }

    int rowStepOf(int place) {
        return rowSteps[place];
    }

    /** The board at a place around another. Beyond the map's edge, it is some other board or none. */
    public int boardAt(int middle, int place) {
        return middle + offsets[place];
    }

    /** Takes some tiles, board by board. The mask has all boards around one that hold any, and at the map's edge perhaps more. */
    public long maskOf(int middle, long[] tiles) {
        long mask = 0;
        for (int place = 0; place < count(); place++) {
            long held = tiles[Math.max(0, Math.min(tiles.length - 1, boardAt(middle, place)))];
            mask |= (held | -held) >>> 63 << place;
        }
        return mask;
    }
}

package org.cellcolony.internal.terrain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.cellcolony.internal.util.IntList;

/** The tiles of a map that are walls. Each run of them along a row is one piece. Immutable. */
final class WallTiles {
    private static final int OPEN = -1;

    /** A share of a tile that a search reaches further, to find the tile on whose edge a point lies. */
    private static final double SLACK = 1e-9;

    /** Within this share of a tile, rounding may decide whether a segment is near it. */
    private static final double DOUBT = 1e-6;

    final List<Piece> runs = new ArrayList<>();

    /** For each tile, the place of its run in the list, or {@link #OPEN}. */
    private final int[] runAt;

    /** A bit for each tile. It stays in the processor's cache, which the runs of a large map do not. */
    private final long[] walls;

    private final TerrainGrid terrain;

    WallTiles(TerrainGrid terrain) {
        this.terrain = terrain;
        runAt = new int[terrain.columns * terrain.rows];
        Arrays.fill(runAt, OPEN);
        walls = new long[runAt.length / Long.SIZE + 1];
        for (int row = 0; row < terrain.rows; row++) {
            addRuns(row);
        }
    }

    private void addRuns(int row) {
        double side = terrain.tileSize;
        int rowStart = row * terrain.columns;
        for (int column = 0, first = 0; column <= terrain.columns; column++) {
            if (column < terrain.columns && terrain.ground(rowStart + column).isWall()) {
                runAt[rowStart + column] = runs.size();
                walls[(rowStart + column) / Long.SIZE] |= 1L << (rowStart + column);
                continue;
            }
            if (first < column) {
                runs.add(Piece.rectangle(first * side, row * side, column * side, (row + 1) * side));
            }
            first = column + 1;
        }
    }

    int runAt(int tile) {
        return runAt[tile];
    }

    boolean isWall(int tile) {
        return (bitsFrom(tile) & 1) != 0;
    }

    private long bitsFrom(int tile) {
        return walls[tile >> 6] >>> tile;
    }

    /** Whether all of a segment keeps more than the margin from every wall tile. */
    boolean isClear(double fromX, double fromY, double toX, double toY, double margin) {
        double reach = margin + SLACK * terrain.tileSize;
        // From the middle outward, as min and max of doubles are slow.
        double middleX = (fromX + toX) / 2;
        double middleY = (fromY + toY) / 2;
        double halfWidth = Math.abs(toX - fromX) / 2 + reach;
        double halfHeight = Math.abs(toY - fromY) / 2 + reach;
        int left = terrain.column(middleX - halfWidth);
        int right = terrain.column(middleX + halfWidth);
        int top = terrain.row(middleY - halfHeight);
        int bottom = terrain.row(middleY + halfHeight);
        if (((right - left) | (bottom - top)) <= 1 && areCornersOpen(left, top, right, bottom)) {
            return true;
        }
        // In each row, only the columns beside the segment. One that is nearly level has them all.
        boolean isSteep = bottom - top > 1 && Math.abs(toY - fromY) > reach;
        double slope = isSteep ? (toX - fromX) / (toY - fromY) : 0;
        double halfSpan = isSteep ? Math.abs(slope) * (terrain.tileSize / 2 + 2 * reach - margin) + reach : halfWidth;
        for (int row = top; row <= bottom; row++) {
            double x = middleX + slope * ((row + 0.5) * terrain.tileSize - middleY);
            int last = Math.min(right, terrain.column(x + halfSpan));
            for (int column = Math.max(left, terrain.column(x - halfSpan)); column <= last; column++) {
                if (isWall(row * terrain.columns + column) && isNear(column, row, fromX, fromY, toX, toY, margin)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Boxes settle it, unless the segment passes a corner of the tile or only just keeps the margin. */
    private boolean isNear(int column, int row, double fromX, double fromY, double toX, double toY, double margin) {
        double halfX = (toX - fromX) / 2;
        double halfY = (toY - fromY) / 2;
        double dx = (column + 0.5) * terrain.tileSize - fromX - halfX;
        double dy = (row + 0.5) * terrain.tileSize - fromY - halfY;
        double outer = (0.5 + DOUBT) * terrain.tileSize + margin;
        if (Box.isMissedBySegment(dx, dy, outer, outer, halfX, halfY)) {
            return false;
        }
        double inner = (0.5 - DOUBT) * terrain.tileSize;
        return !Box.isMissedBySegment(dx, dy, inner + margin, inner, halfX, halfY)
                || !Box.isMissedBySegment(dx, dy, inner, inner + margin, halfX, halfY)
                || runs.get(runAt[row * terrain.columns + column]).isNear(fromX, fromY, toX, toY, margin);
    }

    private boolean areCornersOpen(int left, int top, int right, int bottom) {
        int above = top * terrain.columns;
        int below = bottom * terrain.columns;
        return ((bitsFrom(above + left) | bitsFrom(above + right) | bitsFrom(below + left) | bitsFrom(below + right))
                        & 1)
                == 0;
    }

    /** Adds, in rising order, the runs that come within reach of a point along both axes. They count from the first number. */
    void addRunsNear(double x, double y, double reach, int firstNumber, IntList found) {
        int left = terrain.column(x - reach);
        int right = terrain.column(x + reach);
        int last = OPEN;
        for (int row = terrain.row(y - reach), bottom = terrain.row(y + reach); row <= bottom; row++) {
            for (int tile = row * terrain.columns + left; tile <= row * terrain.columns + right; tile++) {
                if (runAt[tile] > last) {
                    last = runAt[tile];
                    found.add(firstNumber + last);
                }
            }
        }
    }
}

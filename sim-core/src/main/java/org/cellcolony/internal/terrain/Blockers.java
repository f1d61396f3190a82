package org.cellcolony.internal.terrain;

/**
 * Remembers the wall tiles that stopped the last rays. Neighbouring lines of sight mostly meet the same walls, so one
 * look along the row or column of such a tile often proves a line blocked with no ray. One per thread.
 */
public final class Blockers {
    private static final int KEPT = 2;

    /** A point this near to a tile's edge, in tiles, proves nothing: rounding might take a ray past it. */
    private static final double EDGE = 1e-6;

    private final TerrainGrid terrain;
    private final double tilesPerUnit;
    private final int[] rows = new int[KEPT];
    private final int[] columns = new int[KEPT];
    private int oldest;

    public Blockers(TerrainGrid terrain) {
        this.terrain = terrain;
        tilesPerUnit = 1 / terrain.bucketSize;
    }

    public void remember(int tile) {
        rows[oldest] = tile / terrain.columns;
        columns[oldest] = tile % terrain.columns;
        oldest = (oldest + 1) % KEPT;
    }

    /** True only if the segment passes through a wall tile. */
    public boolean block(double fromX, double fromY, double toX, double toY) {
        double x = fromX * tilesPerUnit;
        double y = fromY * tilesPerUnit;
        double dx = toX * tilesPerUnit - x;
        double dy = toY * tilesPerUnit - y;
        for (int age = KEPT - 1; age >= 0; age--) {
            int row = rows[(oldest + age) % KEPT];
            int column = columns[(oldest + age) % KEPT];
            int columnInRow = crossing(row, y, dy, x, dx);
            int rowInColumn = crossing(column, x, dx, y, dy);
            if ((columnInRow >= 0 && isWall(columnInRow, row)) || (rowInColumn >= 0 && isWall(column, rowInColumn))) {
                return true;
            }
        }
        return false;
    }

    /** The tile in which the segment crosses the middle of a line of tiles, or -1. */
    private static int crossing(int line, double start, double run, double sideStart, double sideRun) {
        double share = (line + 0.5 - start) / run;
        double side = sideStart + share * sideRun;
        int tile = (int) side;
        return Math.abs(share - 0.5) < 0.5 && Math.abs(side - tile - 0.5) < 0.5 - EDGE ? tile : -1;
    }

    private boolean isWall(int column, int row) {
        return (terrain.contents(row * terrain.columns + column) & TerrainGrid.SOLID) != 0;
    }
}

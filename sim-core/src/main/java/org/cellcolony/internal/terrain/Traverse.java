package org.cellcolony.internal.terrain;

import org.cellcolony.internal.util.Vector;

/** Visits the tiles along a segment, in order. One per thread. */
public final class Traverse {
    private final TerrainGrid terrain;

    /** The tile being visited. */
    public int tile;
    /** The share of the segment that lies before it. */
    public double entered;

    private int columnsLeft;
    private int rowsLeft;
    private int columnStep;
    private int rowStep;
    private double nextColumnAt;
    private double nextRowAt;
    private double perColumn;
    private double perRow;

    public Traverse(TerrainGrid terrain) {
        this.terrain = terrain;
    }

    public void start(double fromX, double fromY, double toX, double toY) {
        int column = terrain.column(fromX);
        int row = terrain.row(fromY);
        tile = row * terrain.columns + column;
        entered = 0;
        columnsLeft = Math.abs(terrain.column(toX) - column);
        rowsLeft = Math.abs(terrain.row(toY) - row);
        columnStep = toX > fromX ? 1 : -1;
        rowStep = toY > fromY ? terrain.columns : -terrain.columns;
        double perX = 1 / Math.abs(toX - fromX);
        double perY = 1 / Math.abs(toY - fromY);
        perColumn = terrain.tileSize * perX;
        perRow = terrain.tileSize * perY;
        nextColumnAt = Math.abs((toX > fromX ? column + 1 : column) * terrain.tileSize - fromX) * perX;
        nextRowAt = Math.abs((toY > fromY ? row + 1 : row) * terrain.tileSize - fromY) * perY;
    }

    /** Moves on by one column or one row, never both, so no line slips between two tiles that meet at a corner. */
    public boolean advance() {
        if (columnsLeft > 0 && (rowsLeft == 0 || nextColumnAt < nextRowAt)) {
            columnsLeft--;
            tile += columnStep;
            entered = nextColumnAt;
            nextColumnAt += perColumn;
            return true;
        }
        if (rowsLeft == 0) {
            return false;
        }
        rowsLeft--;
        tile += rowStep;
        entered = nextRowAt;
        nextRowAt += perRow;
        return true;
    }

    /** The length of a segment, with each part weighted by the cost of its ground. */
    public double cost(double fromX, double fromY, double toX, double toY) {
        double length = Vector.length(toX - fromX, toY - fromY);
        if (!terrain.hasSpecialGround) {
            return length;
        }
        start(fromX, fromY, toX, toY);
        double extra = 0;
        for (boolean goesOn = true; goesOn; ) {
            double before = entered;
            double cost = terrain.ground(tile).cost();
            goesOn = advance();
            extra += (cost - 1) * ((goesOn ? entered : 1) - before);
        }
        return length * (1 + extra);
    }
}

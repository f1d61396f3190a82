package org.cellcolony.internal.state;

/** For each cell, the leg of its path that it is on. The columns exist only in a world with terrain. */
public final class Routes {
    /** The point that the cell heads for. */
    public double[] x = {};

    public double[] y = {};
    /** The goal that the leg was planned for. */
    public double[] goalX = {};

    public double[] goalY = {};
    /** The tick in which it is planned again at the latest; 0 for a cell that has never had one. */
    public long[] expires = {};

    void editColumns(Routes source, ColumnEdit edit) {
        x = edit.apply(source.x);
        y = edit.apply(source.y);
        goalX = edit.apply(source.goalX);
        goalY = edit.apply(source.goalY);
        expires = edit.apply(source.expires);
    }

    public boolean has(int cell) {
        return cell < expires.length && expires[cell] != 0;
    }

    public void set(int cell, double wayX, double wayY, double forGoalX, double forGoalY, long expiry) {
        x[cell] = wayX;
        y[cell] = wayY;
        goalX[cell] = forGoalX;
        goalY[cell] = forGoalY;
        expires[cell] = expiry;
    }
}

package org.cellcolony.internal.state;

import org.cellcolony.internal.encoding.ValueReader;
import org.cellcolony.internal.scenario.Blueprint;

/** For each cell, the leg of its path that it is on. The columns exist only in a world with terrain. */
public final class Routes extends ColumnGroup {
    // The point that the cell heads for.
    public final Column.OfDouble x;
    public final Column.OfDouble y;

    // The goal that the leg was planned for.
    public final Column.OfDouble goalX;
    public final Column.OfDouble goalY;

    /** The tick in which it is planned again at the latest; 0 for a cell that has never had one. */
    public final Column.OfLong expires;

    Routes(int code, Blueprint blueprint) {
        super(code, !blueprint.terrain().isPlain());
        x = doubles(blueprint.arena().xRange());
        y = doubles(blueprint.arena().yRange());
        goalX = doubles(ValueReader.FINITE);
        goalY = doubles(ValueReader.FINITE);
        expires = longs();
    }

    public void set(int cell, double wayX, double wayY, double forGoalX, double forGoalY, long expiry) {
        x.values[cell] = wayX;
        y.values[cell] = wayY;
        goalX.values[cell] = forGoalX;
        goalY.values[cell] = forGoalY;
        expires.values[cell] = expiry;
    }
}

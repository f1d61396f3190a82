package org.cellcolony.internal.state;

import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.scenario.Blueprint;

/** For each cell, the leg of its path that it is on. The columns exist only in a world with terrain. */
public final class Routes extends ColumnGroup {
    /** The expiry of a leg that is good until its end. A cell that meets nobody thus walks one way in ticks of any length. */
    public static final long NEVER = Long.MAX_VALUE;

    /** A leg that others have disturbed is looked at again after the time for a walk of this many radii. */
    private static final double REPLAN_AFTER_RADII = 8;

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
        goalX = doubles(Range.FINITE);
        goalY = doubles(Range.FINITE);
        expires = longs();
    }

    /** For a cell that an edit has moved or changed in size. */
    public void forget(int cell) {
        clear(cell);
    }

    /** For a cell that may have been taken off its leg. */
    public void replanSoon(int cell, Traits traits, long tick) {
        if (exist() && expires.values[cell] == NEVER && traits.stride > 0) {
            expires.values[cell] = tick + (int) Math.ceil(REPLAN_AFTER_RADII * traits.radius / traits.stride);
        }
    }

    public void set(int cell, double wayX, double wayY, double forGoalX, double forGoalY, long expiry) {
        x.values[cell] = wayX;
        y.values[cell] = wayY;
        goalX.values[cell] = forGoalX;
        goalY.values[cell] = forGoalY;
        expires.values[cell] = expiry;
    }

    @Override
    public String name() {
        return "route";
    }
}

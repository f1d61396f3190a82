package org.cellcolony.internal.terrain;

import org.cellcolony.internal.document.Range;

/**
 * What a tile is like.
 *
 * @param speed the share of its speed that a cell has here
 * @param damage health lost each second
 * @param cost how many units of open ground a path would take to avoid one unit of this
 */
public record Ground(boolean isWall, double speed, double damage, double cost) {
    public static final Ground OPEN = new Ground(false, 1, 0, 1);
    public static final Ground WALL = new Ground(true, 1, 0, 1);

    public static final Range SPEED = Range.of(0.01, 1);
    public static final Range DAMAGE = Range.of(0, 1e9);
    public static final Range COST = Range.of(1, 1000);
}

package org.cellcolony.internal.edit;

import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.Placement;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.Mix;
import org.cellcolony.internal.util.Vector;

/** Draws the points of a {@link Placement}. */
final class PointDraws {
    interface Filter {
        boolean allows(double x, double y);
    }

    interface Spot {
        void accept(double x, double y);
    }

    /** A random point is drawn again if a wall is in the way, up to this often. The last is passed on regardless. */
    private static final int MOST_DRAWS = 1000;

    private final WorldState state;
    private final Blueprint.Arena arena;

    PointDraws(WorldState state) {
        this.state = state;
        arena = state.arena;
    }

    boolean isOpen(double x, double y) {
        return !state.terrain.isWall(x, y);
    }

    /** Takes the radius of what is placed, and the key of the draws. */
    void place(Placement placement, double radius, long key, Filter filter, Spot spot) {
        double spread = placement.spreadFor(radius);
        long total = (long) placement.total();
        for (long member = 0; member < total; member++) {
            long point = member / placement.count();
            if (placement.isScattered()) {
                placeAnywhere(radius, Mix.of(key, member), filter, spot);
            } else {
                placeNear(placement.pointX(point), placement.pointY(point), spread, Mix.of(key, member), filter, spot);
            }
        }
    }

    private void placeAnywhere(double radius, long key, Filter filter, Spot spot) {
        for (int draw = 0; ; draw++) {
            double x = scatter(Mix.unit(key, 2L * draw), radius, arena.width());
            double y = scatter(Mix.unit(key, 2L * draw + 1), radius, arena.height());
            if (draw == MOST_DRAWS || filter.allows(x, y)) {
                spot.accept(x, y);
                return;
            }
        }
    }

    /** Keeps the whole disc inside the world, unless that would leave less than half of the side to choose from. */
    private static double scatter(double unit, double radius, double side) {
        double margin = Math.min(radius, side / 4);
        return margin + unit * (side - 2 * margin);
    }

    /** A uniform point of the part of a circle that lies in the world, and on the centre's side of every wall. */
    private void placeNear(double centreX, double centreY, double spread, long key, Filter filter, Spot spot) {
        double left = Math.max(0, centreX - spread);
        double top = Math.max(0, centreY - spread);
        double width = Math.min(arena.width(), centreX + spread) - left;
        double height = Math.min(arena.height(), centreY + spread) - top;
        boolean mindsWalls = state.terrain.hasWalls() && isOpen(centreX, centreY);
        for (int draw = 0; draw < MOST_DRAWS; draw++) {
            double x = left + width * Mix.unit(key, 2L * draw);
            double y = top + height * Mix.unit(key, 2L * draw + 1);
            if (Vector.lengthSquared(x - centreX, y - centreY) <= spread * spread
                    && filter.allows(x, y)
                    && (!mindsWalls || state.terrain.isClear(centreX, centreY, x, y, 0))) {
                spot.accept(x, y);
                return;
            }
        }
        spot.accept(centreX, centreY);
    }
}

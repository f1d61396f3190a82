package org.cellcolony.internal.terrain;

import org.cellcolony.internal.util.Vector;

/** How large a disc fits at a place, if it may back away from the walls and the border but not squeeze past any. */
public final class Room {
    /** How far the disc may back away, in its radii. A path is looked for from no farther. */
    private static final double MOST_RETREAT = 2;

    /** The search ends at steps of this share of the room. */
    private static final double PRECISION = 1e-5;

    private static final int MOST_STEPS = 200;
    private static final int FIRST_LOOKS_PER_WORLD = 512;

    /** A point, its distance from the nearest wall or border, and the unit vector that leads away from that. */
    private record Spot(double x, double y, double room, double awayX, double awayY) {}

    private final TerrainGrid terrain;
    private final double width;
    private final double height;

    /** Takes the world's size, which a terrain with no walls does not know. */
    public Room(TerrainGrid terrain, double width, double height) {
        this.terrain = terrain;
        this.width = width;
        this.height = height;
    }

    /** The radius of the largest disc that fits at a point on open ground, or {@code wanted} if that one does. */
    public double at(double x, double y, double wanted) {
        // A centre on the border moves in a little, so that it has room to take a first step.
        double inset = PRECISION * Math.min(wanted, Math.min(width, height));
        Spot best =
                spot(Math.max(inset, Math.min(width - inset, x)), Math.max(inset, Math.min(height - inset, y)), wanted);
        // No step is longer than the room, so none crosses a wall.
        double step = best.room;
        for (int taken = 0; taken < MOST_STEPS && best.room < wanted && step > PRECISION * best.room; taken++) {
            Spot next = roomiestStep(best, step, wanted);
            if (next.room > best.room + PRECISION * step
                    && Vector.length(next.x - x, next.y - y) <= MOST_RETREAT * wanted) {
                best = next;
                step = Math.min(2 * step, best.room);
            } else {
                step /= 2;
            }
        }
        return best.room;
    }

    /** Tries straight away from the nearest wall, and both ways along the middle between it and the wall met there. */
    private Spot roomiestStep(Spot from, double step, double wanted) {
        Spot best = spot(from.x + step * from.awayX, from.y + step * from.awayY, wanted);
        double alongX = from.awayY - best.awayY;
        double alongY = best.awayX - from.awayX;
        double length = Vector.length(alongX, alongY);
        for (int sign = -1; sign <= 1 && length > 0 && best.room < wanted; sign += 2) {
            Spot other = spot(from.x + sign * step * alongX / length, from.y + sign * step * alongY / length, wanted);
            best = other.room > best.room ? other : best;
        }
        return best;
    }

    private Spot spot(double x, double y, double wanted) {
        double toSide = Math.min(x, width - x);
        double toEnd = Math.min(y, height - y);
        double room = Math.min(wanted, Math.min(toSide, toEnd));
        int piece = nearestPiece(x, y, room);
        if (piece < 0) {
            return toSide < toEnd
                    ? new Spot(x, y, room, x < width / 2 ? 1 : -1, 0)
                    : new Spot(x, y, room, 0, y < height / 2 ? 1 : -1);
        }
        double distance = terrain.pieces.get(piece).distanceTo(x, y);
        if (distance == 0) {
            return new Spot(x, y, 0, 0, 0);
        }
        Vector rim = new Vector();
        terrain.pieces.get(piece).nearestTo(x, y, rim);
        return new Spot(x, y, distance, (x - rim.x) / distance, (y - rim.y) / distance);
    }

    /** Looks near by first, since a large disc may cover thousands of pieces. */
    private int nearestPiece(double x, double y, double mostReach) {
        for (double reach = (width + height) / FIRST_LOOKS_PER_WORLD; terrain.hasWalls(); reach *= 2) {
            int piece = terrain.nearestPiece(x, y, Math.min(reach, mostReach));
            if (piece >= 0 || reach >= mostReach) {
                return piece;
            }
        }
        return -1;
    }
}

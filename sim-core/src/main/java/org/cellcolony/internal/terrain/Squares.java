package org.cellcolony.internal.terrain;

import org.cellcolony.internal.util.Vector;
import org.jspecify.annotations.Nullable;

/**
 * The squares of a field, and which of them walls part. They are numbered row by row. Two neighbours are joined if the line
 * between their centres is clear. Immutable, but for a cache.
 */
public final class Squares {
    public static final int NONE = -1;

    private static final int CLOSED_RIGHT = 1;
    private static final int CLOSED_BELOW = 2;
    private static final int NEAR_WALL = 4;
    private static final int IN_WALL = 8;

    /** In sides of a square: as far as a neighbour's centre, and as any point that counts toward the square. */
    private static final double NEAR = 1.5;

    /** So many squares along each side are first tested for walls as one. */
    private static final int BLOCK = 16;

    public final double side;
    public final int columns;
    public final int rows;
    private final double width;
    private final double height;
    private final TerrainGrid terrain;

    /** Made at first use, since a frame that is only drawn needs none. Threads that race make equal ones. */
    private volatile byte @Nullable [] flags;

    public Squares(double width, double height, double side, TerrainGrid terrain) {
        this.width = width;
        this.height = height;
        this.side = side;
        this.terrain = terrain;
        columns = (int) countAlong(width, side);
        rows = (int) countAlong(height, side);
    }

    /** The nearest whole number, so that every centre lies in the world. The last square takes what is left over. */
    public static double countAlong(double length, double side) {
        return Math.max(1, Math.ceil(length / side - 0.5));
    }

    public Squares among(TerrainGrid walls) {
        return new Squares(width, height, side, walls);
    }

    public int count() {
        return columns * rows;
    }

    public int column(double x) {
        return Math.max(0, Math.min(columns - 1, (int) (x / side)));
    }

    public int row(double y) {
        return Math.max(0, Math.min(rows - 1, (int) (y / side)));
    }

    public double centreX(int column) {
        return Math.min(width, (column + 0.5) * side);
    }

    public double centreY(int row) {
        return Math.min(height, (row + 0.5) * side);
    }

    public boolean isInWall(int square) {
        return has(square, IN_WALL);
    }

    /** The next square along x, where the sign points; or the same one, at a wall or the border. */
    public int stepAlongX(int square, int sign) {
        int column = square % columns + sign;
        boolean isOpen = column >= 0 && column < columns && !has(Math.min(square, square + sign), CLOSED_RIGHT);
        return isOpen ? square + sign : square;
    }

    /** As {@link #stepAlongX}. */
    public int stepAlongY(int square, int sign) {
        int next = square + sign * columns;
        return next >= 0 && next < count() && !has(Math.min(square, next), CLOSED_BELOW) ? next : square;
    }

    /**
     * The square that a point counts toward. That is the one under it, unless a wall hides its centre; then the nearest
     * neighbour in view, or else {@link #NONE}. So a cell never reaches through a wall, however thin.
     */
    public int at(double x, double y) {
        int column = column(x);
        int row = row(y);
        int square = row * columns + column;
        return !has(square, NEAR_WALL) || isInView(x, y, column, row) ? square : neighbourInView(x, y, column, row);
    }

    private int neighbourInView(double x, double y, int ownColumn, int ownRow) {
        int nearest = NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int row = Math.max(0, ownRow - 1); row <= Math.min(rows - 1, ownRow + 1); row++) {
            for (int column = Math.max(0, ownColumn - 1); column <= Math.min(columns - 1, ownColumn + 1); column++) {
                double distance = Vector.lengthSquared(centreX(column) - x, centreY(row) - y);
                if (distance < least && isInView(x, y, column, row)) {
                    least = distance;
                    nearest = row * columns + column;
                }
            }
        }
        return nearest;
    }

    private boolean isInView(double x, double y, int column, int row) {
        return terrain.isClear(x, y, centreX(column), centreY(row), 0);
    }

    private boolean has(int square, int flag) {
        if (!terrain.hasWalls()) {
            return false;
        }
        byte[] known = flags;
        if (known == null) {
            known = findWalls();
            flags = known;
        }
        return (known[square] & flag) != 0;
    }

    private byte[] findWalls() {
        byte[] found = new byte[count()];
        for (int top = 0; top < rows; top += BLOCK) {
            for (int left = 0; left < columns; left += BLOCK) {
                if (isWallWithin(centreX(left + BLOCK / 2), centreY(top + BLOCK / 2), BLOCK * side)) {
                    findWallsInBlock(left, top, found);
                }
            }
        }
        return found;
    }

    private void findWallsInBlock(int left, int top, byte[] found) {
        for (int row = top; row < Math.min(rows, top + BLOCK); row++) {
            for (int column = left; column < Math.min(columns, left + BLOCK); column++) {
                found[row * columns + column] = (byte) flagsOf(column, row);
            }
        }
    }

    private int flagsOf(int column, int row) {
        double x = centreX(column);
        double y = centreY(row);
        if (!isWallWithin(x, y, NEAR * side)) {
            return 0;
        }
        return NEAR_WALL
                | (terrain.isWall(x, y) ? IN_WALL : 0)
                | (isInView(x, y, column + 1, row) ? 0 : CLOSED_RIGHT)
                | (isInView(x, y, column, row + 1) ? 0 : CLOSED_BELOW);
    }

    private boolean isWallWithin(double x, double y, double distance) {
        return !terrain.isClear(x, y, x, y, distance);
    }
}

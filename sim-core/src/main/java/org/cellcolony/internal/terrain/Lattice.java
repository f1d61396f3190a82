package org.cellcolony.internal.terrain;

import java.util.BitSet;
import java.util.function.IntConsumer;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Vector;

/**
 * Where a disc of one radius can walk: a square lattice of nodes, each linked to those of its eight neighbours that
 * the disc can reach in a straight line. Immutable.
 *
 * <p>On a tile map it has nodes at the centres, edges and corners of the tiles, which is where the middle of every
 * passage lies.
 */
public final class Lattice {
    public static final int NONE = -1;
    public static final int DIRECTIONS = 8;

    /** A disc counts as clear of a wall that it dents by less than the rest of its radius. */
    public static final double CLEARANCE = 0.985;

    // Direction d + 4 is the opposite of d, and the odd ones are diagonal.
    private static final int[] COLUMN_STEP = {1, 1, 0, -1, -1, -1, 0, 1};
    private static final int[] ROW_STEP = {0, 1, 1, 1, 0, -1, -1, -1};

    /** A finer lattice finds narrower gaps, and makes every search slower. */
    private static final double NODE_BUDGET = 300_000;

    public final double radius;
    public final double spacing;
    public final int columns;
    public final int rows;

    private final TerrainGrid terrain;
    private final double left;
    private final double top;
    /** One bit for each direction. */
    private final byte[] links;
    /** Nodes have the same number if a path joins them, and {@link #NONE} if the disc does not fit. */
    private final int[] region;

    Lattice(TerrainGrid terrain, double radius) {
        this.terrain = terrain;
        this.radius = radius;
        double[] bounds = bounds();
        left = bounds[0];
        top = bounds[1];
        double finest = Math.max(radius / 2, Math.sqrt((bounds[2] - left) * (bounds[3] - top) / NODE_BUDGET));
        double wanted = Math.max(finest, radius);
        spacing = terrain.tileSize == 0
                ? finest
                : terrain.tileSize / 2 / Math.max(1, Math.floor(terrain.tileSize / 2 / wanted));
        columns = (int) ((bounds[2] - left) / spacing + 1e-6) + 1;
        rows = (int) ((bounds[3] - top) / spacing + 1e-6) + 1;
        links = new byte[columns * rows];
        region = new int[columns * rows];
        link();
        numberRegions();
    }

    /** The whole world, unless it is so large that the nodes are better spent around its walls. */
    private double[] bounds() {
        if (terrain.tileSize > 0 || terrain.width * terrain.height <= NODE_BUDGET * radius * radius) {
            return new double[] {0, 0, terrain.width, terrain.height};
        }
        double[] walls = {terrain.width, terrain.height, 0, 0};
        for (Piece piece : terrain.pieces) {
            walls[0] = Math.min(walls[0], piece.minX);
            walls[1] = Math.min(walls[1], piece.minY);
            walls[2] = Math.max(walls[2], piece.maxX);
            walls[3] = Math.max(walls[3], piece.maxY);
        }
        double margin = 4 * radius + Math.max(walls[2] - walls[0], walls[3] - walls[1]) / 16;
        return new double[] {
            Math.max(0, walls[0] - margin), Math.max(0, walls[1] - margin),
            Math.min(terrain.width, walls[2] + margin), Math.min(terrain.height, walls[3] + margin)
        };
    }

    /** Goes piece by piece, not node by node, so that no node looks through all the pieces that crowd its bucket. */
    private void link() {
        double clearance = CLEARANCE * radius;
        BitSet open = openNodes(clearance);
        for (int node = 0; node < size(); node++) {
            region[node] = open.get(node) ? 0 : NONE;
        }
        for (int node = open.nextSetBit(0); node >= 0; node = open.nextSetBit(node + 1)) {
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                if (nodeAt(node % columns + COLUMN_STEP[direction], node / columns + ROW_STEP[direction]) != NONE) {
                    links[node] |= (byte) (1 << direction);
                }
            }
        }
        // A piece that comes too near to the middle of a link is at most this far from one of its ends.
        double reach = Math.sqrt(clearance * clearance + spacing * spacing / 2);
        for (Piece piece : terrain.pieces) {
            forEachNodeNear(piece, reach, open, node -> cutLinks(node, piece, clearance));
        }
    }

    private BitSet openNodes(double clearance) {
        BitSet open = new BitSet(size());
        for (int node = 0; node < size(); node++) {
            double x = x(node);
            double y = y(node);
            if (Math.min(Math.min(x, terrain.width - x), Math.min(y, terrain.height - y)) >= clearance) {
                open.set(node);
            }
        }
        for (Piece piece : terrain.pieces) {
            forEachNodeNear(piece, clearance, open, node -> {
                if (piece.isNear(x(node), y(node), x(node), y(node), clearance)) {
                    open.clear(node);
                }
            });
        }
        return open;
    }

    private void cutLinks(int node, Piece piece, double clearance) {
        for (int rest = links(node); rest != 0; rest &= rest - 1) {
            int direction = Integer.numberOfTrailingZeros(rest);
            int other = neighbour(node, direction);
            if (piece.isNear(x(node), y(node), x(other), y(other), clearance)) {
                links[node] &= (byte) ~(1 << direction);
                links[other] &= (byte) ~(1 << ((direction + DIRECTIONS / 2) % DIRECTIONS));
            }
        }
    }

    /** Visits those of some nodes that are within reach of a piece, and a few more. */
    private void forEachNodeNear(Piece piece, double reach, BitSet among, IntConsumer action) {
        Vector ends = new Vector();
        int firstColumn = Math.max(0, (int) ((piece.minX - reach - left) / spacing));
        int lastColumn = (int) Math.min(columns - 1, (piece.maxX + reach - left) / spacing + 1);
        int lastRow = (int) Math.min(rows - 1, (piece.maxY + reach - top) / spacing + 1);
        int row = (int) Math.max(0, Math.min(rows, (piece.minY - reach - top) / spacing));
        for (; row <= lastRow && firstColumn <= lastColumn; row++) {
            int candidate = among.nextSetBit(row * columns + firstColumn);
            if (candidate < 0) {
                return;
            }
            if (candidate > row * columns + lastColumn) {
                row = Math.max(row, candidate / columns - 1);
            } else if (piece.extentNear(top + row * spacing, reach, ends)) {
                int first = (int) Math.max(0, Math.min(columns, Math.ceil((ends.x - left) / spacing)));
                int last = (int) Math.min(columns - 1, Math.floor((ends.y - left) / spacing));
                for (int node = among.nextSetBit(row * columns + first);
                        node >= 0 && node <= row * columns + last;
                        node = among.nextSetBit(node + 1)) {
                    action.accept(node);
                }
            }
        }
    }

    private void numberRegions() {
        IntList reached = new IntList();
        for (int seed = 0, number = 0; seed < size(); seed++) {
            if (region[seed] != 0) {
                continue;
            }
            region[seed] = ++number;
            reached.clear();
            reached.add(seed);
            for (int index = 0; index < reached.size(); index++) {
                for (int open = links(reached.get(index)); open != 0; open &= open - 1) {
                    int other = neighbour(reached.get(index), Integer.numberOfTrailingZeros(open));
                    if (region[other] == 0) {
                        region[other] = number;
                        reached.add(other);
                    }
                }
            }
        }
    }

    public int size() {
        return links.length;
    }

    public double x(int node) {
        return left + (node % columns) * spacing;
    }

    public double y(int node) {
        int row = node / columns;
        return top + row * spacing;
    }

    public int links(int node) {
        return links[node] & 0xFF;
    }

    public int neighbour(int node, int direction) {
        return node + ROW_STEP[direction] * columns + COLUMN_STEP[direction];
    }

    public static int columnStep(int direction) {
        return COLUMN_STEP[direction];
    }

    public static int rowStep(int direction) {
        return ROW_STEP[direction];
    }

    public boolean areJoined(int node, int other) {
        return node != NONE && other != NONE && region[node] == region[other];
    }

    /**
     * The node by which a point joins the lattice: the nearest that the disc can walk to, or failing that the nearest
     * with no wall between. {@link #NONE} if the point is in a wall, or where the disc does not fit.
     */
    public int nodeNear(double x, double y) {
        double clearance = CLEARANCE * radius;
        int node = nearestWithin(1, x, y, clearance);
        if (node != NONE || terrain.isWall(x, y)) {
            return node;
        }
        int reach = 2 + (int) (2 * radius / spacing);
        node = terrain.isClear(x, y, x, y, clearance) ? nearestWithin(reach, x, y, clearance) : NONE;
        return node != NONE ? node : nearestWithin(reach, x, y, 0);
    }

    private int nearestWithin(int reach, double x, double y, double clearance) {
        int column = Math.max(0, Math.min(columns - 1, (int) Math.rint((x - left) / spacing)));
        int row = Math.max(0, Math.min(rows - 1, (int) Math.rint((y - top) / spacing)));
        int best = nodeAt(column, row);
        if (best != NONE && terrain.isClear(x, y, x(best), y(best), clearance)) {
            return best;
        }
        best = NONE;
        double bestDistance = Double.POSITIVE_INFINITY;
        for (int otherRow = row - reach; otherRow <= row + reach; otherRow++) {
            for (int otherColumn = column - reach; otherColumn <= column + reach; otherColumn++) {
                int node = nodeAt(otherColumn, otherRow);
                double distance = node == NONE ? bestDistance : Vector.lengthSquared(x(node) - x, y(node) - y);
                if (distance < bestDistance && terrain.isClear(x, y, x(node), y(node), clearance)) {
                    best = node;
                    bestDistance = distance;
                }
            }
        }
        return best;
    }

    private int nodeAt(int column, int row) {
        boolean exists = column >= 0 && column < columns && row >= 0 && row < rows;
        return exists && region[row * columns + column] != NONE ? row * columns + column : NONE;
    }
}

package org.cellcolony.internal.physics;

import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.terrain.Box;
import org.cellcolony.internal.terrain.Piece;
import org.cellcolony.internal.terrain.PieceTree;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.internal.terrain.Traverse;
import org.cellcolony.internal.util.Vector;
import org.jbox2d.collision.RayCastInput;
import org.jbox2d.collision.RayCastOutput;
import org.jbox2d.common.Transform;

/** Lines of sight. The terrain picks the shapes for JBox2D to cast against; a wall tile needs no cast. One per thread. */
public final class Rays {
    /** Pieces swell by this share of the ray, so that rounding opens no crack between two that share an edge. */
    private static final double SWELL = 1e-6;

    /** A line that comes this near to a tile's centre along both axes, in tiles, cannot be rounded past it. */
    private static final double WELL_INSIDE = 0.499;

    private static final int NO_SHAPE = -1;

    private final TerrainGrid terrain;
    private final Traverse traverse;
    private final WallShapes shapes = new WallShapes();
    private final RayCastInput ray = new RayCastInput();
    private final RayCastOutput hit = new RayCastOutput();
    private final Transform identity = new Transform();

    // What stopped the last ray that was blocked.
    private int lastShape;
    private int lastTile;

    // The centre of the last tile that stopped a ray.
    private double tileX;
    private double tileY;

    /** A little less than half its side; negative until there is such a tile. */
    private double tileReach = -1;

    public Rays(TerrainGrid terrain) {
        this.terrain = terrain;
        traverse = new Traverse(terrain);
        ray.maxFraction = 1;
    }

    /** Whether another cell is within a cell's sight, with no wall between. */
    public boolean sees(Cells cells, int cell, int other) {
        double sight = cells.traits[cell].enemySight;
        return cells.distanceSquared(cell, cells.x[other], cells.y[other]) <= sight * sight
                && isOpen(cells.x[cell], cells.y[cell], cells.x[other], cells.y[other]);
    }

    /** Whether no wall lies between two points, or under either. The answer is the same both ways. */
    public boolean isOpen(double x1, double y1, double x2, double y2) {
        if (!terrain.hasWalls()) {
            return true;
        }
        boolean isForward = x1 < x2 || (x1 == x2 && y1 < y2);
        return isForward ? isOpenForward(x1, y1, x2, y2) : isOpenForward(x2, y2, x1, y1);
    }

    private boolean isOpenForward(double fromX, double fromY, double toX, double toY) {
        return firstTile(fromX, fromY, toX, toY) > 1 && firstShape(fromX, fromY, toX, toY, true) > 1;
    }

    /** True only if the last tile that stopped a ray would stop this one too. Neighbours often hide behind one tile. */
    public boolean crossesLastTile(double x1, double y1, double x2, double y2) {
        double halfX = (x2 - x1) / 2;
        double halfY = (y2 - y1) / 2;
        return !Box.isMissedBySegment(tileX - x1 - halfX, tileY - y1 - halfY, tileReach, tileReach, halfX, halfY);
    }

    /** A piece that stopped the last ray that was blocked. */
    public Piece lastPiece() {
        return lastShape == NO_SHAPE ? terrain.pieceOfTile(lastTile) : terrain.pieces.get(lastShape);
    }

    /** The share of the way at which a segment first meets a wall, or infinity. */
    public double firstHit(double fromX, double fromY, double toX, double toY) {
        return Math.min(firstTile(fromX, fromY, toX, toY), firstShape(fromX, fromY, toX, toY, false));
    }

    private double firstTile(double fromX, double fromY, double toX, double toY) {
        if (terrain.hasWallTiles()) {
            traverse.start(fromX, fromY, toX, toY);
            do {
                if (terrain.isWallTile(traverse.tile)) {
                    noteTile(traverse.tile);
                    return Math.min(1, traverse.entered);
                }
            } while (traverse.advance());
        }
        return Double.POSITIVE_INFINITY;
    }

    private void noteTile(int tile) {
        int row = tile / terrain.columns;
        lastShape = NO_SHAPE;
        lastTile = tile;
        tileX = (tile - row * terrain.columns + 0.5) * terrain.tileSize;
        tileY = (row + 0.5) * terrain.tileSize;
        tileReach = WELL_INSIDE * terrain.tileSize;
    }

    /** @param anyWillDo whether a later hit may stand for the first */
    private double firstShape(double fromX, double fromY, double toX, double toY, boolean anyWillDo) {
        PieceTree tree = terrain.pieceTree();
        double reach = 2 * SWELL * (Math.abs(toX - fromX) + Math.abs(toY - fromY));
        double first = Double.POSITIVE_INFINITY;
        for (int leaf = -1; (leaf = tree.nextNear(leaf + 1, fromX, fromY, toX, toY, reach)) != PieceTree.END; ) {
            double share = cast(terrain.pieces.get(tree.pieceAt(leaf)), fromX, fromY, toX - fromX, toY - fromY);
            if (share < first) {
                first = share;
                lastShape = tree.pieceAt(leaf);
                if (anyWillDo) {
                    break;
                }
            }
        }
        return first;
    }

    private double cast(Piece piece, double fromX, double fromY, double dx, double dy) {
        // JBox2D's rays miss the shape that they start in.
        if (piece.covers(fromX, fromY)) {
            return 0;
        }
        double length = Vector.length(dx, dy);
        ray.p2.set((float) (dx / length), (float) (dy / length));
        return length > 0 && shapes.of(piece, fromX, fromY, 1 / length, SWELL).raycast(hit, ray, identity, 0)
                ? hit.fraction
                : Double.POSITIVE_INFINITY;
    }
}

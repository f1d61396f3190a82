package org.cellcolony.internal.physics;

import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.terrain.Piece;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.internal.terrain.Traverse;
import org.cellcolony.internal.util.Vector;
import org.jbox2d.collision.RayCastInput;
import org.jbox2d.collision.RayCastOutput;
import org.jbox2d.common.Transform;

/** Lines of sight. The terrain's grid picks the shapes for JBox2D to cast against; a wall tile needs no cast. One per thread. */
public final class Rays {
    /** Pieces swell by this share of the ray, so that rounding opens no crack between two that share an edge. */
    private static final double SWELL = 1e-6;

    private final TerrainGrid terrain;
    private final Traverse traverse;
    private final WallShapes shapes = new WallShapes();
    private final RayCastInput ray = new RayCastInput();
    private final RayCastOutput hit = new RayCastOutput();
    private final Transform identity = new Transform();
    private int lastPiece;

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
        return (isForward ? firstHit(x1, y1, x2, y2) : firstHit(x2, y2, x1, y1)) > 1;
    }

    /** A piece that some earlier ray met: the last one's, if that was blocked on its way. */
    public Piece lastPiece() {
        return terrain.pieces.get(lastPiece);
    }

    /** The bucket in which the last ray ended. */
    public int lastBucket() {
        return traverse.bucket;
    }

    /** The share of the way at which a segment first meets a wall, or infinity. */
    public double firstHit(double fromX, double fromY, double toX, double toY) {
        traverse.start(fromX, fromY, toX, toY);
        // JBox2D's rays miss the shape that they start in.
        if ((terrain.contents(traverse.bucket) & TerrainGrid.SHAPES) != 0 && terrain.isWall(fromX, fromY)) {
            return 0;
        }
        double first = Double.POSITIVE_INFINITY;
        do {
            int contents = terrain.contents(traverse.bucket);
            if ((contents & TerrainGrid.SOLID) != 0) {
                // Tiles are filed after the shapes.
                lastPiece = terrain.pieceIn(traverse.bucket, terrain.pieceCount(traverse.bucket) - 1);
                return Math.min(first, Math.min(1, traverse.entered));
            }
            if (contents != 0) {
                first = Math.min(first, castIn(traverse.bucket, fromX, fromY, toX - fromX, toY - fromY));
            }
        } while (traverse.advance() && traverse.entered <= first);
        return first;
    }

    private double castIn(int bucket, double fromX, double fromY, double dx, double dy) {
        double first = Double.POSITIVE_INFINITY;
        double length = Vector.length(dx, dy);
        ray.p2.set((float) (dx / length), (float) (dy / length));
        for (int index = 0; index < terrain.pieceCount(bucket) && length > 0; index++) {
            Piece piece = terrain.pieces.get(terrain.pieceIn(bucket, index));
            if (shapes.of(piece, fromX, fromY, 1 / length, SWELL).raycast(hit, ray, identity, 0)) {
                first = Math.min(first, hit.fraction);
                lastPiece = terrain.pieceIn(bucket, index);
            }
        }
        return first;
    }
}

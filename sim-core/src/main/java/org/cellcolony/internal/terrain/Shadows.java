package org.cellcolony.internal.terrain;

import java.util.ArrayList;
import java.util.List;

/**
 * Remembers the pieces that stopped the last rays, to prove more lines blocked without casting them. The shadow of a
 * convex piece is convex, so one that covers the corners of a box hides a whole army in it. One per thread.
 */
public final class Shadows {
    private static final int KEPT = 4;

    /** A line must cut this share of the world's size into a piece, so that rounding cannot take a ray past it. */
    private static final double DEPTH = 1e-8;

    /** A circle counts as smaller by this share of the line, since JBox2D's floats miss one that a long ray grazes. */
    private static final double CIRCLE_DEPTH = 2e-3;

    private final List<Piece> pieces = new ArrayList<>(KEPT);
    private final double depth;
    private int oldest;

    public Shadows(TerrainGrid terrain) {
        depth = DEPTH * (terrain.width + terrain.height);
    }

    public void remember(Piece piece) {
        if (pieces.contains(piece)) {
            return;
        }
        if (pieces.size() < KEPT) {
            pieces.add(piece);
        } else {
            pieces.set(oldest, piece);
            oldest = (oldest + 1) % KEPT;
        }
    }

    /** True only if every line from the point to the box, which may be a point too, passes through a wall. */
    public boolean hide(double x, double y, double minX, double minY, double maxX, double maxY) {
        boolean isPoint = minX == maxX && minY == maxY;
        for (int index = 0; index < pieces.size(); index++) {
            Piece piece = pieces.get(index);
            double margin = !piece.isCircle()
                    ? -depth
                    : -CIRCLE_DEPTH * (Math.abs(minX - x) + Math.abs(minY - y) + maxX - minX + maxY - minY);
            if (piece.isCutBy(x, y, minX, minY, margin)
                    && (isPoint
                            || (piece.isCutBy(x, y, maxX, maxY, margin)
                                    && piece.isCutBy(x, y, minX, maxY, margin)
                                    && piece.isCutBy(x, y, maxX, minY, margin)))) {
                return true;
            }
        }
        return false;
    }
}

package org.cellcolony.internal.physics;

import org.cellcolony.internal.terrain.Piece;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;

/** Shows a piece of wall to JBox2D, in metres from a point nearby, so that its floats lose nothing. One per thread. */
final class WallShapes {
    private final PolygonShape polygon = new PolygonShape();
    private final CircleShape circle = new CircleShape();

    /**
     * Returns a shape that the next call reuses.
     *
     * @param swell moves each corner outward by about this many metres
     */
    Shape of(Piece piece, double originX, double originY, double metresPerUnit, double swell) {
        if (piece.isCircle()) {
            circle.m_p.set(
                    (float) ((piece.x[0] - originX) * metresPerUnit), (float) ((piece.y[0] - originY) * metresPerUnit));
            circle.m_radius = (float) (piece.radius * metresPerUnit);
            return circle;
        }
        // Filled in by hand: PolygonShape.set allocates, and finds a hull that we already have.
        polygon.m_count = piece.x.length;
        polygon.m_radius = 0;
        for (int corner = 0; corner < piece.x.length; corner++) {
            double x = (piece.x[corner] - originX) * metresPerUnit + swell * piece.normalX[corner];
            double y = (piece.y[corner] - originY) * metresPerUnit + swell * piece.normalY[corner];
            polygon.m_vertices[corner].set((float) x, (float) y);
            polygon.m_normals[corner].set((float) piece.normalX[corner], (float) piece.normalY[corner]);
        }
        return polygon;
    }
}

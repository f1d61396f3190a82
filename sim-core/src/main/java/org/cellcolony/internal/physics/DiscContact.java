package org.cellcolony.internal.physics;

import org.cellcolony.internal.util.Vector;
import org.jbox2d.collision.Collision;
import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.common.Transform;
import org.jbox2d.common.Vec2;

/**
 * Asks JBox2D about two discs. It gets them relative to the first and scaled so that their radii sum to 1 m, so its
 * floats and tolerances suit cells of any size, anywhere in the world. One per thread.
 */
final class DiscContact {
    private final Collision collision = newCollision();
    private final CircleShape first = new CircleShape();
    private final CircleShape second = new CircleShape();
    private final Transform identity = new Transform();
    private final Manifold manifold = new Manifold();
    private final Vec2 direction = new Vec2();

    /** With no pool, which is costly to make and serves only {@code testOverlap}, never a manifold. */
    static Collision newCollision() {
        return new Collision(null);
    }

    /** Whether two discs touch, the second being at (dx, dy) from the first. */
    boolean touches(double dx, double dy, double firstRadius, double secondRadius) {
        double metresPerUnit = 1 / (firstRadius + secondRadius);
        first.m_radius = (float) (firstRadius * metresPerUnit);
        second.m_radius = (float) (secondRadius * metresPerUnit);
        second.m_p.set((float) (dx * metresPerUnit), (float) (dy * metresPerUnit));
        collision.collideCircles(manifold, first, identity, second, identity);
        return manifold.pointCount > 0;
    }

    /** The direction from the first disc to the second, after {@link #touches} was true. */
    void normal(Vector normal) {
        // All that WorldManifold does for two circles, less the contact point, which costs more than the rest.
        direction.set(manifold.points[0].localPoint).normalize();
        normal.set(direction.x, direction.y);
    }
}

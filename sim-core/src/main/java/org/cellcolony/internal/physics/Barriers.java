package org.cellcolony.internal.physics;

import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Traits;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.terrain.Piece;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Vector;
import org.jbox2d.collision.Collision;
import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.WorldManifold;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Transform;

/**
 * Moves a cell as far as the walls and the border let it. Every change of a position goes through here, whether from
 * a walk, a push or a split, which is why nothing gets through a wall. One per thread.
 */
public final class Barriers {
    /** Shorter than a radius, so that the centre cannot reach a wall that the rim has not met. */
    private static final double STEP_IN_RADII = 0.5;

    private static final int MOST_STEPS = 4096;
    private static final int PUSH_OUT_ROUNDS = 4;

    /** A step is refused if it leaves the disc deeper in a wall than this share of its radius, and deeper than before. */
    private static final double MOST_DENT = 0.01;

    /** A cell may start with its rim in a wall. Once it has had this long to back out, standing still needs no test. */
    private static final int SETTLING_TICKS = 8;

    private final WorldState state;
    private final Blueprint.Arena arena;
    private final TerrainGrid terrain;
    private final IntList near = new IntList();
    private final WallShapes shapes = new WallShapes();
    private final Collision collision = DiscContact.newCollision();
    private final CircleShape disc = new CircleShape();
    private final Transform identity = new Transform();
    private final Manifold manifold = new Manifold();
    private final WorldManifold worldManifold = new WorldManifold();
    private final Vector tried = new Vector();
    private final Vector reached = new Vector();

    public Barriers(WorldState state) {
        this.state = state;
        arena = state.arena;
        terrain = state.terrain;
        disc.m_radius = 1;
    }

    /** Negative for a cell so new that it may have to be moved even if it stands still. */
    long signIfSettling(int cell) {
        return state.ticksAlive(cell) - SETTLING_TICKS - 1;
    }

    public void moveCell(Cells cells, int cell, double toX, double toY) {
        if (toX == cells.x[cell] && toY == cells.y[cell] && signIfSettling(cell) >= 0) {
            return;
        }
        reached.set(toX, toY);
        move(cells.traits[cell], cells.x[cell], cells.y[cell], reached);
        cells.x[cell] = reached.x;
        cells.y[cell] = reached.y;
    }

    /** Takes the cell's place, and the place that it is bound for in {@code end}, where it leaves the place it gets to. */
    public void move(Traits traits, double x, double y, Vector end) {
        double radius = traits.radius;
        end.set(arena.clampX(end.x, radius), arena.clampY(end.y, radius));
        if (terrain.hasWalls() && !traits.flies && !terrain.isClear(x, y, end.x, end.y, radius * (1 - MOST_DENT / 2))) {
            slide(x, y, radius, end);
        }
    }

    private void slide(double x, double y, double radius, Vector end) {
        double length = Vector.length(end.x - x, end.y - y);
        double steps = Math.max(1, Math.ceil(length / (STEP_IN_RADII * radius)));
        double dx = (end.x - x) / steps;
        double dy = (end.y - y) / steps;
        end.set(x, y);
        for (int taken = 0, budget = MOST_STEPS; taken < steps && budget > 0; budget--) {
            int free = freeSteps(end, dx, dy, (int) steps - taken, radius);
            if (free > 0) {
                end.set(end.x + free * dx, end.y + free * dy);
            } else if (!step(end, dx, dy, radius)) {
                break;
            }
            taken += Math.max(1, free);
        }
        end.set(arena.clampX(end.x, 0), arena.clampY(end.y, 0));
    }

    /** How many steps a very fast cell can take in one go, because they meet nothing. */
    private int freeSteps(Vector from, double dx, double dy, int stepsLeft, double radius) {
        for (int steps = stepsLeft / 2; steps > 2; steps /= 4) {
            double x = from.x + steps * dx;
            double y = from.y + steps * dy;
            if (x == arena.clampX(x, radius)
                    && y == arena.clampY(y, radius)
                    && terrain.isClear(from.x, from.y, x, y, radius)) {
                return steps;
            }
        }
        return 0;
    }

    /** Takes one short step and backs out of the walls that it meets. Returns false if the disc is stuck. */
    private boolean step(Vector place, double dx, double dy, double radius) {
        near.clear();
        terrain.addPiecesNear(place.x, place.y, 3 * radius, near);
        tried.set(place.x + dx, place.y + dy);
        for (int round = 0; round < PUSH_OUT_ROUNDS; round++) {
            boolean wasPushed = pushOut(radius);
            tried.set(arena.clampX(tried.x, radius), arena.clampY(tried.y, radius));
            if (!wasPushed) {
                break;
            }
        }
        double dent = dentAt(tried.x, tried.y, radius);
        boolean isSound = Vector.length(tried.x - place.x, tried.y - place.y) <= 2 * radius
                && (dent <= MOST_DENT * radius || dent < dentAt(place.x, place.y, radius))
                && terrain.isClear(place.x, place.y, tried.x, tried.y, 0);
        if (isSound) {
            place.set(tried.x, tried.y);
        }
        return isSound;
    }

    private boolean pushOut(double radius) {
        boolean wasPushed = false;
        for (int index = 0; index < near.size(); index++) {
            Piece piece = terrain.pieces.get(near.get(index));
            double depth = radius - piece.distanceTo(tried.x, tried.y);
            if (depth > MOST_DENT / 10 * radius && touches(shapes.of(piece, tried.x, tried.y, 1 / radius, 0))) {
                tried.set(tried.x + depth * worldManifold.normal.x, tried.y + depth * worldManifold.normal.y);
                wasPushed = true;
            }
        }
        return wasPushed;
    }

    /** Asks JBox2D about a wall and a disc of 1 m at the origin, and leaves the way out in the world manifold. */
    private boolean touches(Shape wall) {
        if (wall instanceof PolygonShape polygon) {
            collision.collidePolygonAndCircle(manifold, polygon, identity, disc, identity);
        } else {
            collision.collideCircles(manifold, (CircleShape) wall, identity, disc, identity);
        }
        worldManifold.initialize(manifold, identity, wall.m_radius, identity, disc.m_radius);
        return manifold.pointCount > 0;
    }

    private double dentAt(double x, double y, double radius) {
        double deepest = 0;
        for (int index = 0; index < near.size(); index++) {
            deepest = Math.max(
                    deepest, radius - terrain.pieces.get(near.get(index)).distanceTo(x, y));
        }
        return deepest;
    }
}

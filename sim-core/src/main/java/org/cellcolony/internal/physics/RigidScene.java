package org.cellcolony.internal.physics;

import java.util.Set;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Dice;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.terrain.Piece;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Mix;
import org.cellcolony.internal.util.Vector;
import org.jbox2d.callbacks.ContactFilter;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Settings;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.FixtureDef;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.ContactEdge;

/** One round of some cells in a JBox2D world, scaled and centred to suit its floats. It lasts one of its seconds. */
final class RigidScene {
    private static final int VELOCITY_ITERATIONS = 8;
    private static final int POSITION_ITERATIONS = 3;
    private static final int MAX_SUBSTEPS = 32;

    /** JBox2D pairs every two walls that overlap, so a cell brings only its nearest. {@link Barriers} heeds them all. */
    private static final int MOST_WALLS_PER_CELL = 16;

    /** The solver leaves overlaps of up to 15 mm, which at this size is under 1% for the smallest cells. */
    private static final double SMALLEST_RADIUS_METRES = 1;

    /** The solver parts bodies by at most 0.6 m a step, which for larger ones would take too long. */
    private static final double LARGEST_RADIUS_METRES = 100;

    /** Half of {@code Settings.maxTranslation}, past which JBox2D would slow a body down. */
    private static final double LONGEST_SUBSTEP_METRES = 1;

    /** JBox2D never parts equal centres, so each body starts this far off its own, in a random direction. */
    private static final double JITTER_METRES = Settings.linearSlop / 4;

    /** Others have a density of 1, and so do not move a cell that holds. Holders still part each other. */
    private static final float HOLDER_DENSITY = 1e9f;

    // Collision categories. Flying cells leave out that of the walls.
    private static final int WALLS = 2;
    private static final int EVERYTHING = 0xFFFF;

    private final WorldState state;
    private final Cells cells;
    private final Collisions.Walks walks;
    private final Barriers barriers;
    private final IntList members;
    private final World world = new World(new Vec2());
    private final Vector scratch = new Vector();

    private double minX = Double.POSITIVE_INFINITY;
    private double minY = Double.POSITIVE_INFINITY;
    private double maxX = Double.NEGATIVE_INFINITY;
    private double maxY = Double.NEGATIVE_INFINITY;
    private double metresPerUnit;
    private int substeps;
    /** How far beyond the bounds of the centres a cell can get. */
    private double margin;

    RigidScene(WorldState state, Collisions.Walks walks, Barriers barriers, IntList members) {
        this.barriers = barriers;
        this.state = state;
        this.cells = state.cells;
        this.walks = walks;
        this.members = members;
    }

    void solve() {
        world.setContactFilter(new SqueezeFilter());
        measure();
        addBorder();
        addWalls();
        Body[] bodies = new Body[members.size()];
        Vec2[] starts = new Vec2[bodies.length];
        for (int index = 0; index < bodies.length; index++) {
            bodies[index] = addCell(members.get(index));
            starts[index] = new Vec2(bodies[index].getPosition());
        }
        world.setAllowSleep(false);
        for (int substep = 0; substep < substeps; substep++) {
            world.step(1f / substeps, VELOCITY_ITERATIONS, POSITION_ITERATIONS);
        }
        for (int index = 0; index < bodies.length; index++) {
            // Only the change is taken over, so that the position keeps the precision of a double.
            Vec2 moved = bodies[index].getPosition().sub(starts[index]);
            int cell = members.get(index);
            shift(cell, moved.x / metresPerUnit, moved.y / metresPerUnit);
            if (touchesACell(bodies[index])) {
                cells.routes.replanSoon(cell, cells.traits[cell], state.tick);
            }
        }
    }

    private static boolean touchesACell(Body body) {
        for (ContactEdge edge = body.getContactList(); edge != null; edge = edge.next) {
            if (edge.contact.isTouching() && edge.other.getType() == BodyType.DYNAMIC) {
                return true;
            }
        }
        return false;
    }

    private void measure() {
        double minRadius = Double.POSITIVE_INFINITY;
        double maxRadius = 0;
        double maxStride = 0;
        for (int index = 0; index < members.size(); index++) {
            int cell = members.get(index);
            shift(cell, 0, 0);
            minX = Math.min(minX, cells.x[cell]);
            minY = Math.min(minY, cells.y[cell]);
            maxX = Math.max(maxX, cells.x[cell]);
            maxY = Math.max(maxY, cells.y[cell]);
            minRadius = Math.min(minRadius, cells.radius(cell));
            maxRadius = Math.max(maxRadius, cells.radius(cell));
            walks.destination(cell, scratch);
            maxStride = Math.max(maxStride, Math.sqrt(cells.distanceSquared(cell, scratch.x, scratch.y)));
        }
        // A cell that moves less than a radius at a time cannot jump over another.
        substeps = (int) Math.max(1, Math.min(MAX_SUBSTEPS, Math.ceil(maxStride / minRadius)));
        metresPerUnit = Math.min(
                Math.min(SMALLEST_RADIUS_METRES / minRadius, LARGEST_RADIUS_METRES / maxRadius),
                LONGEST_SUBSTEP_METRES * substeps / maxStride);
        margin = 2 * (maxRadius + maxStride);
    }

    /** Only the stretches near the cells are built. They are boxes, as JBox2D's edge shapes are not thread-safe. */
    private void addBorder() {
        double width = state.arena.width();
        double height = state.arena.height();
        double thickness = margin + 1 / metresPerUnit;
        if (minX < margin) {
            addBox(-thickness, minY - thickness, 0, maxY + thickness);
        }
        if (maxX > width - margin) {
            addBox(width, minY - thickness, width + thickness, maxY + thickness);
        }
        if (minY < margin) {
            addBox(minX - thickness, -thickness, maxX + thickness, 0);
        }
        if (maxY > height - margin) {
            addBox(minX - thickness, height, maxX + thickness, height + thickness);
        }
    }

    private void addWalls() {
        // In a set order, since that of the fixtures reaches the solver.
        Set<Integer> numbers = new TreeSet<>();
        IntList near = new IntList();
        for (int index = 0; index < members.size() && state.terrain.hasWalls(); index++) {
            near.clear();
            state.terrain.addPiecesNear(cells.x[members.get(index)], cells.y[members.get(index)], margin, near);
            nearestOf(near, members.get(index)).forEach(numbers::add);
        }
        WallShapes shapes = new WallShapes();
        for (int number : numbers) {
            Piece piece = state.terrain.pieces.get(number);
            Body wall =
                    addBody(bodyAt(piece.x[0], piece.y[0]), shapes.of(piece, piece.x[0], piece.y[0], metresPerUnit, 0));
            wall.getFixtureList().m_filter.categoryBits = WALLS;
        }
    }

    private IntStream nearestOf(IntList pieces, int cell) {
        IntStream places = IntStream.range(0, pieces.size());
        if (pieces.size() <= MOST_WALLS_PER_CELL) {
            return places.map(pieces::get);
        }
        double[] distances = IntStream.range(0, pieces.size())
                .mapToDouble(
                        place -> state.terrain.pieces.get(pieces.get(place)).distanceTo(cells.x[cell], cells.y[cell]))
                .toArray();
        double farthest = DoubleStream.of(distances).sorted().toArray()[MOST_WALLS_PER_CELL - 1];
        return places.filter(place -> distances[place] <= farthest)
                .limit(MOST_WALLS_PER_CELL)
                .map(pieces::get);
    }

    private void addBox(double left, double top, double right, double bottom) {
        PolygonShape box = new PolygonShape();
        // JBox2D gives a polygon a skin, which the box is shrunk by.
        box.setAsBox(
                metres((right - left) / 2) - Settings.polygonRadius,
                metres((bottom - top) / 2) - Settings.polygonRadius);
        addBody(bodyAt((left + right) / 2, (top + bottom) / 2), box);
    }

    private Body addCell(int cell) {
        Mix.direction(state.dice.key(Dice.Purpose.PARTING, cells.id[cell]), scratch);
        double jitter = JITTER_METRES / metresPerUnit;
        BodyDef body = bodyAt(cells.x[cell] + jitter * scratch.x, cells.y[cell] + jitter * scratch.y);
        body.type = BodyType.DYNAMIC;
        body.fixedRotation = true;
        body.userData = cell;
        walks.destination(cell, scratch);
        body.linearVelocity.set(metres(scratch.x - cells.x[cell]), metres(scratch.y - cells.y[cell]));
        CircleShape disc = new CircleShape();
        disc.m_radius = metres(cells.radius(cell));
        Body added = addBody(body, disc);
        added.getFixtureList().m_filter.maskBits = cells.traits[cell].flies ? EVERYTHING & ~WALLS : EVERYTHING;
        if (cells.standingOrders.isHolding(cell)) {
            added.getFixtureList().setDensity(HOLDER_DENSITY);
            added.resetMassData();
        }
        return added;
    }

    private BodyDef bodyAt(double x, double y) {
        BodyDef body = new BodyDef();
        body.position.set(metres(x - (minX + maxX) / 2), metres(y - (minY + maxY) / 2));
        return body;
    }

    private Body addBody(BodyDef definition, Shape shape) {
        FixtureDef fixture = new FixtureDef();
        fixture.shape = shape;
        fixture.density = 1;
        fixture.friction = 0;
        Body body = world.createBody(definition);
        body.createFixture(fixture);
        return body;
    }

    private void shift(int cell, double dx, double dy) {
        barriers.moveCell(cells, cell, cells.x[cell] + dx, cells.y[cell] + dy);
    }

    private float metres(double length) {
        return (float) (length * metresPerUnit);
    }

    private final class SqueezeFilter extends ContactFilter {
        @Override
        public boolean shouldCollide(Fixture first, Fixture second) {
            return super.shouldCollide(first, second)
                    && !(first.getBody().getUserData() instanceof Integer cell
                            && second.getBody().getUserData() instanceof Integer other
                            && walks.squeezePast(cell, other));
        }
    }
}

package org.cellcolony.benchmarks;

import java.util.SplittableRandom;
import org.cellcolony.Cell;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.rules.Trait;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.FixtureDef;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Setup;

/**
 * The baseline: one stock JBox2D world that lives on, with a disc where each of the meadow's cells starts. The discs
 * set off at the cells' speed and bounce without loss. There are no rules and no policy.
 */
public class StockBox2d extends Meadow {
    /** Makes a disc 1 m wide, the size that JBox2D is tuned for. */
    private static final float METRES_PER_UNIT = 0.1f;

    private static final int SETTLING_STEPS = 5;
    private static final int STEPS_PER_ITERATION = 20;
    private static final float TICK_SECONDS = 0.05f;

    private final org.jbox2d.dynamics.World physics = new org.jbox2d.dynamics.World(new Vec2());
    private int discs;

    @Setup(Level.Trial)
    public void start() {
        SplittableRandom random = new SplittableRandom(1);
        try (World meadow = World.of(Scenarios.meadow(side))) {
            meadow.cells().forEach(cell -> addDisc(cell, random.nextDouble(2 * Math.PI)));
            discs = meadow.population();
            float half = (float) meadow.width() * METRES_PER_UNIT / 2;
            addWall(half, -1, half, 1);
            addWall(half, 2 * half + 1, half, 1);
            addWall(-1, half, 1, half);
            addWall(2 * half + 1, half, 1, half);
        }
        // The first steps fill the pair list, which a world that lives on does only once.
        for (int step = 0; step < SETTLING_STEPS; step++) {
            physics.step(TICK_SECONDS, 8, 3);
        }
    }

    @Benchmark
    public void run(Work work) {
        for (int step = 0; step < STEPS_PER_ITERATION; step++) {
            work.startTick();
            physics.step(TICK_SECONDS, 8, 3);
            work.endTick(discs);
        }
    }

    private void addDisc(Cell cell, double heading) {
        double speed = cell.trait(Trait.SPEED) * METRES_PER_UNIT;
        BodyDef body = new BodyDef();
        body.type = BodyType.DYNAMIC;
        body.fixedRotation = true;
        body.position.set((float) cell.x() * METRES_PER_UNIT, (float) cell.y() * METRES_PER_UNIT);
        body.linearVelocity.set((float) (speed * Math.cos(heading)), (float) (speed * Math.sin(heading)));
        CircleShape disc = new CircleShape();
        disc.m_radius = (float) cell.radius() * METRES_PER_UNIT;
        add(body, disc);
    }

    private void addWall(float x, float y, float halfWidth, float halfHeight) {
        BodyDef body = new BodyDef();
        body.position.set(x, y);
        PolygonShape box = new PolygonShape();
        box.setAsBox(halfWidth, halfHeight);
        add(body, box);
    }

    private void add(BodyDef body, Shape shape) {
        FixtureDef fixture = new FixtureDef();
        fixture.shape = shape;
        fixture.density = 1;
        fixture.friction = 0;
        fixture.restitution = 1;
        physics.createBody(body).createFixture(fixture);
    }
}

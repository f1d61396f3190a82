package org.cellcolony;

import static org.cellcolony.Fixtures.EATER;
import static org.cellcolony.Fixtures.FIGHTER;
import static org.cellcolony.Fixtures.step;

import java.nio.file.Path;
import org.cellcolony.policy.Policy;

/** The world from which the fixtures with fields were taken: at tick 20, and for the change at tick 45. */
final class LivingWorldSample {
    static final Path FIXTURES = Path.of("src/test/resources/fixtures");

    private static final Policy HUNTING = (cell, next) -> (cell.canEat() ? EATER : FIGHTER).decide(cell, next);

    private LivingWorldSample() {}

    static Scenario scenario() {
        return Scenario.load(FIXTURES.resolve("living-world.yaml"));
    }

    static World at(Scenario scenario, int ticks) {
        World world = World.of(scenario.withPolicy("classic", HUNTING));
        step(world, ticks);
        return world;
    }

    static World restore(Snapshot snapshot) {
        return snapshot.withPolicy("classic", HUNTING).restore();
    }
}

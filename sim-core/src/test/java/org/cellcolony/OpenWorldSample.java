package org.cellcolony;

import static org.cellcolony.Fixtures.ERRATIC;
import static org.cellcolony.Fixtures.step;

import java.nio.file.Path;
import org.cellcolony.order.Selection;
import org.cellcolony.policy.Policy;

/** The world from which the fixtures of snapshots and frames were taken: at tick 20, and for the change at tick 45. */
final class OpenWorldSample {
    private static final Rule SEASONS =
            tick -> tick.setVariable("season", tick.world().seconds());
    private static final Policy SHOWING = (cell, next) -> {
        next.show(cell.variable("infected"));
        ERRATIC.decide(cell, next);
    };

    private OpenWorldSample() {}

    static World at(int ticks) {
        Scenario scenario = Scenario.load(Path.of("src/test/resources/fixtures/open-world.yaml"))
                .withPolicy("classic", SHOWING)
                .withRule("seasons", SEASONS);
        World world = World.of(scenario);
        world.recordEvents(true);
        world.submit(Selection.all().ofColony("blue").hold().issuedBy("ann"));
        step(world, ticks);
        world.edit(Edit.heal(Selection.all().randomShare(0.5), 1));
        return world;
    }

    static World restore(Snapshot snapshot) {
        return snapshot.withPolicy("classic", SHOWING)
                .withRule("seasons", SEASONS)
                .restore();
    }
}

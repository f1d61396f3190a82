package org.cellcolony.cli.replay;

import java.io.IOException;
import java.io.StringWriter;
import org.cellcolony.Cell;
import org.cellcolony.Colony;
import org.cellcolony.Scenario;
import org.cellcolony.World;

/** Replays for tests. */
final class Pages {
    static final String HOSTILE_TITLE = "</title></script><!--<script> Ærø";
    static final String HOSTILE_COLONY = "<img src=x onerror=\"window.isHacked=1\"> café \uD83E\uDDA0";

    private Pages() {}

    static String of(Scenario scenario) throws IOException {
        try (World world = World.of(scenario)) {
            Replay replay = new Replay(world, "unnamed");
            world.recordEvents(true);
            replay.record(world.takeEvents());
            while (world.stopReason().isEmpty()) {
                world.step();
                replay.record(world.takeEvents());
            }
            StringWriter page = new StringWriter();
            replay.finish(page);
            return page.toString();
        }
    }

    static Scenario hostile() {
        return Scenario.builder(200, 200)
                .name(HOSTILE_TITLE)
                .colony(Colony.named(HOSTILE_COLONY).cells(Cell.at(100, 100)))
                .stopAfter(1)
                .build();
    }
}

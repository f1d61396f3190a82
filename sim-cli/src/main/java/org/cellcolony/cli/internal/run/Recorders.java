package org.cellcolony.cli.internal.run;

import java.util.List;
import org.cellcolony.World;
import org.cellcolony.event.Event;

/** The recorders of a run. A world gives each event out once, so this takes them for all. */
final class Recorders {
    private final World world;
    private final List<Recorder> all;
    private final boolean needEvents;

    Recorders(World world, List<Recorder> all) {
        this.world = world;
        this.all = List.copyOf(all);
        needEvents = all.stream().anyMatch(Recorder::needsEvents);
        world.recordEvents(needEvents);
    }

    void record() {
        List<Event> events = needEvents ? world.takeEvents() : List.of();
        for (Recorder recorder : all) {
            recorder.record(events);
        }
    }

    void finish() {
        all.forEach(Recorder::finish);
    }
}

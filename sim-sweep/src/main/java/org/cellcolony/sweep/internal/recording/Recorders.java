package org.cellcolony.sweep.internal.recording;

import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import org.cellcolony.World;
import org.cellcolony.error.SimulationException;
import org.cellcolony.event.Event;

/** The recorders of a run. A world gives each event out once, so this takes them for all. */
public final class Recorders {
    private final World world;
    private final List<Recorder> all;
    private final boolean needEvents;

    public Recorders(World world, List<Recorder> all) {
        this.world = world;
        this.all = List.copyOf(all);
        needEvents = all.stream().anyMatch(Recorder::needsEvents);
        world.recordEvents(needEvents);
    }

    public void record() {
        List<Event> events = needEvents ? world.takeEvents() : List.of();
        for (Recorder recorder : all) {
            recorder.record(events);
        }
    }

    public void finish() {
        all.forEach(Recorder::finish);
    }

    /** A file that cannot be written now must not hide why the run failed. */
    public void fail(SimulationException failure, Consumer<String> warn) {
        List<Event> events = needEvents ? world.takeEvents() : List.of();
        for (Recorder recorder : all) {
            try {
                recorder.fail(events, failure);
            } catch (UncheckedIOException e) {
                warn.accept(String.valueOf(e.getMessage()));
            }
        }
    }
}

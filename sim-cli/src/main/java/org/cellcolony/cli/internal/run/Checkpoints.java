package org.cellcolony.cli.internal.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.cellcolony.World;
import org.cellcolony.event.Event;
import org.cellcolony.internal.document.TextOutput;
import org.cellcolony.sweep.internal.recording.Recorder;

/** The file of {@code --save}: written every so often by the wall clock, on Ctrl-C, and at the end. */
final class Checkpoints implements Recorder {
    private final Path file;
    private final World world;
    private final double intervalNanos;
    private long lastNanos = System.nanoTime();

    Checkpoints(Path file, World world, double intervalSeconds) {
        this.file = file;
        this.world = world;
        intervalNanos = intervalSeconds * 1e9;
    }

    @Override
    public void record(List<Event> events) {
        if ((double) (System.nanoTime() - lastNanos) >= intervalNanos) {
            save();
        }
    }

    @Override
    public void finish() {
        save();
    }

    void save() {
        try {
            world.snapshot().save(file);
        } catch (IOException e) {
            throw TextOutput.failure(file, e);
        }
        lastNanos = System.nanoTime();
    }
}

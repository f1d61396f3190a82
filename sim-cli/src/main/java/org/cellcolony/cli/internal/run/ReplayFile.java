package org.cellcolony.cli.internal.run;

import java.util.List;
import java.util.function.Consumer;
import org.cellcolony.World;
import org.cellcolony.cli.internal.output.Failures;
import org.cellcolony.cli.replay.Replay;
import org.cellcolony.error.SimulationException;
import org.cellcolony.event.Event;
import org.cellcolony.internal.document.TextOutput;
import org.cellcolony.sweep.internal.recording.Recorder;

/** The file of {@code --replay}. */
final class ReplayFile implements Recorder {
    private final TextOutput output;
    private final Replay replay;
    private final Consumer<String> warn;

    ReplayFile(TextOutput output, World world, String label, Consumer<String> warn) {
        this.output = output;
        this.replay = new Replay(world, label);
        this.warn = warn;
    }

    @Override
    public boolean needsEvents() {
        return true;
    }

    @Override
    public void record(List<Event> events) {
        replay.record(events);
    }

    @Override
    public void finish() {
        output.write(replay::finish);
        output.commit();
        replay.thinning().ifPresent(warn);
    }

    @Override
    public void fail(List<Event> events, SimulationException failure) {
        replay.recordFailure(events, Failures.describe(failure));
        finish();
        warn.accept("the replay was written up to the tick that failed");
    }
}

package org.cellcolony.cli;

import java.util.function.Consumer;
import org.cellcolony.World;
import org.cellcolony.cli.replay.Replay;

/** The file of {@code --replay}. */
final class ReplayFile implements Recorder {
    private final Output output;
    private final Replay replay;
    private final Consumer<String> warn;

    ReplayFile(Output output, World world, String label, Consumer<String> warn) {
        this.output = output;
        this.replay = new Replay(world, label);
        this.warn = warn;
    }

    @Override
    public void record() {
        replay.record();
    }

    @Override
    public void finish() {
        output.write(replay::finish);
        output.commit();
        replay.thinning().ifPresent(warn);
    }
}

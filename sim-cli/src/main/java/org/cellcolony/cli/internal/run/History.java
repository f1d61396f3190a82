package org.cellcolony.cli.internal.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cellcolony.Colony;
import org.cellcolony.World;
import org.cellcolony.event.Event;
import org.cellcolony.sweep.internal.recording.Recorder;

/** The populations and the food at evenly spaced ticks. The spacing doubles as a run goes on, which bounds memory. */
final class History implements Recorder {
    private static final int MOST_SAMPLES = 1024;

    record Sample(double seconds, double food, List<Integer> populations) {
        /** 0 for a colony that was added later. */
        int population(Colony colony) {
            return colony.index() < populations.size() ? populations.get(colony.index()) : 0;
        }
    }

    private final World world;
    private final long firstTick;
    private int[] peaks = {};
    private final List<Sample> samples = new ArrayList<>();
    private long spacingTicks = 1;

    History(World world) {
        this.world = world;
        firstTick = world.tick();
    }

    @Override
    public void record(List<Event> events) {
        if (peaks.length < world.colonies().size()) {
            peaks = Arrays.copyOf(peaks, world.colonies().size());
        }
        for (Colony colony : world.colonies()) {
            peaks[colony.index()] = Math.max(peaks[colony.index()], colony.population());
        }
        if (samples.size() == MOST_SAMPLES) {
            List<Sample> kept = IntStream.range(0, MOST_SAMPLES / 2)
                    .mapToObj(index -> samples.get(2 * index))
                    .toList();
            samples.clear();
            samples.addAll(kept);
            spacingTicks *= 2;
        }
        if (isSampledTick()) {
            sample();
        }
    }

    @Override
    public void finish() {
        if (!isSampledTick()) {
            sample();
        }
    }

    List<Sample> samples() {
        return samples;
    }

    /** The most cells that a colony had at any tick. */
    int peak(Colony colony) {
        return peaks[colony.index()];
    }

    private boolean isSampledTick() {
        return (world.tick() - firstTick) % spacingTicks == 0;
    }

    private void sample() {
        samples.add(new Sample(
                world.seconds(),
                world.foodLeft(),
                world.colonies().stream().map(Colony::population).toList()));
    }
}

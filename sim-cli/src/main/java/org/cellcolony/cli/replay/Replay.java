package org.cellcolony.cli.replay;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.cellcolony.World;
import org.cellcolony.event.Event;

/** Records a run of any length and size in bounded memory, and writes it as a page of under 20 MB. */
public final class Replay {
    /** For all blocks. As base64 they take 19.2 MB, which leaves room for the player and the longest header. */
    private static final long MOST_BYTES = 14_400_000;

    private final World world;
    private final String label;
    private final Timeline<ReplayFrame> frames;
    private final Timeline<PopulationSample> populations;
    private final ShownEvents effects;
    private final Scenery scenery;

    /** The label stands in for a scenario with no name. */
    public Replay(World world, String label) {
        this.world = world;
        this.label = label;
        frames = new Timeline<>(() -> new ReplayFrame(world), frame -> frame.packed().length);
        populations = new Timeline<>(() -> PopulationSample.of(world), boundedByCount -> 0);
        effects = new ShownEvents(world);
        scenery = new Scenery(world);
    }

    /** Call before the first tick, and after each, with the events since the last call. */
    public void record(List<Event> events) {
        effects.record(events);
        populations.record(world.tick(), MOST_BYTES);
        frames.record(world.tick(), MOST_BYTES - scenery.packed().length);
    }

    /** Ends the recording with the world as it is now, and writes the page. */
    public void finish(Writer out) throws IOException {
        populations.finish(world.tick(), MOST_BYTES);
        List<byte[]> blocks = new ArrayList<>(
                List.of(PopulationSample.pack(populations.samples()), effects.pack(), scenery.packed()));
        frames.finish(
                world.tick(),
                MOST_BYTES - blocks.stream().mapToLong(block -> block.length).sum());
        frames.samples().forEach(frame -> blocks.add(frame.packed()));
        Page.write(out, Header.of(world, label, frames.ticks(), cellMarks(), measureThinning()), blocks);
    }

    /** Says what has been left out, if anything. */
    public Optional<String> thinning() {
        return measureThinning().describe();
    }

    private List<CellMark> cellMarks() {
        return frames.samples().stream()
                .flatMap(frame -> frame.marks().stream())
                .distinct()
                .sorted()
                .toList();
    }

    private Thinning measureThinning() {
        return new Thinning(
                frames.spacingTicks(),
                widest(ReplayFrame::cellStride),
                widest(ReplayFrame::baseStride),
                effects.stride(),
                scenery.cornerStride());
    }

    private long widest(ToLongFunction<ReplayFrame> stride) {
        return frames.samples().stream().mapToLong(stride).max().orElse(1);
    }
}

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
    /** For all blocks. As base64 they take 19.2 MB, which leaves room for the player and the header. */
    private static final long MOST_BYTES = 14_400_000;

    /** What a header has beyond this, the frames give up. */
    private static final long HEADER_BYTES = 500_000;

    private static final long MOST_SCENERY_BYTES = 4_000_000;
    private static final long MOST_ROSTER_BYTES = 200_000;

    private final World world;
    private final String label;
    private final Timeline<ReplayFrame> frames;
    private final Timeline<PopulationSample> populations;
    private final Readings readings;
    private final ColonyReadings colonyReadings;
    private final ShownLives lives;
    private final Milestones milestones;
    private final ShownEvents effects;
    private final Changes<Scenery> sceneries;
    private final Changes<Roster> rosters;

    private Optional<String> failure = Optional.empty();

    /** The label stands in for a scenario with no name. It has the world record its notes. */
    public Replay(World world, String label) {
        this.world = world;
        this.label = label;
        world.recordNotes(true);
        frames = new Timeline<>(() -> new ReplayFrame(world), frame -> frame.packed().length);
        populations = new Timeline<>(() -> PopulationSample.of(world), boundedByCount -> 0);
        readings = new Readings(world);
        colonyReadings = new ColonyReadings(world);
        lives = new ShownLives(world);
        milestones = new Milestones(world);
        effects = new ShownEvents(world);
        sceneries = new Changes<>(
                world::terrain, () -> new Scenery(world), scenery -> scenery.packed().length, MOST_SCENERY_BYTES);
        rosters = new Changes<>(() -> Roster.teamsOf(world), () -> Roster.of(world), Roster::bytes, MOST_ROSTER_BYTES);
    }

    /** Call before the first tick, and after each, with the events since the last call. */
    public void record(List<Event> events) {
        effects.record(events);
        lives.record(events);
        populations.record(world.tick(), MOST_BYTES);
        readings.record();
        colonyReadings.record();
        milestones.record(events);
        rosters.record(world.tick());
        sceneries.record(world.tick());
        frames.record(world.tick(), MOST_BYTES - sceneries.bytes());
    }

    /**
     * Call in place of {@link #record} after a tick that failed, and then {@link #finish}. The page ends with this message.
     *
     * @since 0.2.0
     */
    public void recordFailure(List<Event> events, String message) {
        effects.record(events);
        lives.record(events);
        readings.tolerateFailures();
        failure = Optional.of(message);
    }

    /** Ends the recording with the world as it is now, and writes the page. */
    public void finish(Writer out) throws IOException {
        populations.finish(world.tick(), MOST_BYTES);
        readings.finish();
        colonyReadings.finish();
        rosters.finish(world.tick());
        sceneries.finish(world.tick());
        List<byte[]> blocks = new ArrayList<>(List.of(packCensus(), effects.pack()));
        sceneries.versions().forEach(scenery -> blocks.add(scenery.packed()));
        long bytesTaken =
                blocks.stream().mapToLong(block -> block.length).sum() + Math.max(0, header().length() - HEADER_BYTES);
        frames.finish(world.tick(), MOST_BYTES - bytesTaken);
        frames.samples().forEach(frame -> blocks.add(frame.packed()));
        Page.write(out, header(), blocks);
    }

    /** Says what has been left out, if anything. */
    public Optional<String> thinning() {
        return measureThinning().describe();
    }

    private byte[] packCensus() {
        Block block = new Block();
        PopulationSample.addAll(block, populations.samples(), world.colonies().size());
        readings.addTo(block);
        colonyReadings.addTo(block);
        lives.addTo(block);
        return block.deflate();
    }

    private String header() {
        return new Header(world, label)
                .frames(frames)
                .sceneries(sceneries)
                .rosters(rosters)
                .series(colonyReadings.names(), readings.amountKeys())
                .lives(lives)
                .milestones(milestones)
                .failure(failure)
                .thinning(measureThinning())
                .toJson();
    }

    private Thinning measureThinning() {
        return new Thinning(
                frames.spacingTicks(),
                widest(frames.samples(), ReplayFrame::cellStride),
                widest(frames.samples(), ReplayFrame::baseStride),
                widest(frames.samples(), ReplayFrame::noteStride),
                effects.stride(),
                lives.stride(),
                widest(sceneries.versions(), Scenery::cornerStride),
                widest(world.fields(), FieldImage::strideOf),
                sceneries.windowTicks(),
                rosters.windowTicks(),
                beyondPopulations(readings.spacingTicks()),
                beyondPopulations(colonyReadings.spacingTicks()),
                milestones.hasLeftSomeOut());
    }

    /** The spacing of the populations is what any long run has, and goes unsaid. */
    private long beyondPopulations(long spacingTicks) {
        return spacingTicks > populations.spacingTicks() ? spacingTicks : 1;
    }

    private static <T> long widest(List<T> samples, ToLongFunction<T> stride) {
        return samples.stream().mapToLong(stride).max().orElse(1);
    }
}

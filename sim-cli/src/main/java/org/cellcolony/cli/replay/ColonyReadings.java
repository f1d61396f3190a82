package org.cellcolony.cli.replay;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.Colony;
import org.cellcolony.Measures;
import org.cellcolony.World;

/** Each colony's counters, and its mean of each heritable trait and gene, at evenly spaced ticks. */
final class ColonyReadings {
    /** Before deflating. Up to 64 numbers are read as often as the populations are. */
    private static final long MOST_BYTES = 64L * Double.BYTES * Timeline.MOST_SAMPLES;

    private final World world;
    private final Measures measures;
    private final List<String> counters;

    /** Each sample is by colony, and then by {@link #names}. */
    private final Timeline<List<double[]>> timeline;

    ColonyReadings(World world) {
        this.world = world;
        measures = Measures.of(world.scenario());
        counters = measures.colonyMeasureNames().stream()
                .filter(name -> !name.equals("population"))
                .toList();
        int numbers = names().size();
        timeline = new Timeline<>(
                () -> world.colonies().stream().map(this::read).toList(),
                sample -> Double.BYTES * numbers * sample.size());
    }

    List<String> names() {
        return Stream.concat(counters.stream(), measures.meanNames().stream()).toList();
    }

    void record() {
        timeline.record(world.tick(), MOST_BYTES);
    }

    void finish() {
        timeline.finish(world.tick(), MOST_BYTES);
    }

    long spacingTicks() {
        return timeline.spacingTicks();
    }

    /** A column is "NAME:COLONY", both by number. Before a colony is added, its counters are 0 and it has no means. */
    void addTo(Block block) {
        block.table("colonyReadings", timeline.ticks()).deltas("tick", 1, Long::doubleValue);
        Block.Table<List<double[]>> table = block.table("colonyReadings", timeline.samples());
        IntStream.range(0, names().size())
                .forEach(name -> IntStream.range(0, world.colonies().size()).forEach(colony -> {
                    if (name < counters.size()) {
                        table.deltas(
                                name + ":" + colony,
                                1,
                                sample -> colony < sample.size() ? sample.get(colony)[name] : 0);
                    } else {
                        table.exact(
                                name + ":" + colony,
                                sample -> colony < sample.size() ? sample.get(colony)[name] : Double.NaN);
                    }
                }));
    }

    private double[] read(Colony colony) {
        return Stream.concat(
                        counters.stream().map(measures.valuesOf(colony)::get),
                        measures.meansOf(colony).values().stream())
                .mapToDouble(Double::doubleValue)
                .toArray();
    }
}

package org.cellcolony.cli.replay;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.cellcolony.Measures;
import org.cellcolony.World;
import org.cellcolony.error.SimulationException;

/** The scenario's own measures and the world's variables, at evenly spaced ticks. */
final class Readings {
    /** Before deflating. Up to 32 numbers are read as often as the populations are. */
    private static final long MOST_BYTES = 32L * Double.BYTES * Timeline.MOST_SAMPLES;

    private final World world;
    private final List<String> measureKeys;
    private final List<String> variables;
    private final Measures measures;

    /** Each sample has the measures, and then the variables. */
    private final Timeline<double[]> timeline;

    private boolean toleratesFailures;

    Readings(World world) {
        this.world = world;
        measureKeys =
                world.scenario().measures().stream().map(Measures::nameOfOwn).toList();
        variables = world.worldVariables();
        measures = Measures.of(world.scenario());
        timeline = new Timeline<>(this::read, sample -> Double.BYTES * sample.length);
    }

    void record() {
        if (hasAny()) {
            timeline.record(world.tick(), MOST_BYTES);
        }
    }

    /** For the end of a run that failed, perhaps in a measure. One that throws then leaves all without a value. */
    void tolerateFailures() {
        toleratesFailures = true;
    }

    void finish() {
        if (hasAny()) {
            timeline.finish(world.tick(), MOST_BYTES);
        }
    }

    long spacingTicks() {
        return timeline.spacingTicks();
    }

    /** Columns go by number, since a name need not be ASCII. */
    void addTo(Block block) {
        if (!hasAny()) {
            return;
        }
        block.table("readings", timeline.ticks()).deltas("tick", 1, Long::doubleValue);
        Block.Table<double[]> table = block.table("readings", timeline.samples());
        IntStream.range(0, measureKeys.size())
                .forEach(index -> table.exact("measure:" + index, sample -> sample[index]));
        IntStream.range(0, variables.size())
                .forEach(index -> table.exact("variable:" + index, sample -> sample[measureKeys.size() + index]));
    }

    private boolean hasAny() {
        return !measureKeys.isEmpty() || !variables.isEmpty();
    }

    private Map<String, Double> measure() {
        try {
            return measures.valuesOf(world);
        } catch (SimulationException failure) {
            if (toleratesFailures) {
                return Map.of();
            }
            throw failure;
        }
    }

    private double[] read() {
        Map<String, Double> values = measure();
        double[] sample = new double[measureKeys.size() + variables.size()];
        int place = 0;
        for (String key : measureKeys) {
            sample[place++] = values.getOrDefault(key, Double.NaN);
        }
        for (String name : variables) {
            sample[place++] = world.variable(name);
        }
        return sample;
    }
}

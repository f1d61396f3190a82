package org.cellcolony.cli.replay;

import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.Measures;
import org.cellcolony.World;
import org.cellcolony.error.SimulationException;

/** The scenario's own measures, the totals of its fields and kinds of food, and the world's variables, at evenly spaced ticks. */
final class Readings {
    /** Before deflating. Up to 32 numbers are read as often as the populations are. */
    private static final long MOST_BYTES = 32L * Double.BYTES * Timeline.MOST_SAMPLES;

    private final World world;
    private final List<String> measureKeys;
    private final List<String> amountKeys;
    private final List<String> variables;
    private final Measures measures;

    /** Each sample has the measures, the amounts, and then the variables. */
    private final Timeline<double[]> timeline;

    private boolean toleratesFailures;

    Readings(World world) {
        this.world = world;
        measureKeys =
                world.scenario().measures().stream().map(Measures::nameOfOwn).toList();
        variables = world.worldVariables();
        measures = Measures.of(world.scenario());
        // The populations' samples have the food.
        amountKeys = measures.worldMeasureNames().stream()
                .filter(key -> !key.equals("food") && !measureKeys.contains(key))
                .toList();
        timeline = new Timeline<>(this::read, sample -> Double.BYTES * sample.length);
    }

    List<String> amountKeys() {
        return amountKeys;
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
        IntStream.range(0, amountKeys.size())
                .forEach(index -> table.exact("amount:" + index, sample -> sample[measureKeys.size() + index]));
        int first = measureKeys.size() + amountKeys.size();
        IntStream.range(0, variables.size())
                .forEach(index -> table.exact("variable:" + index, sample -> sample[first + index]));
    }

    private boolean hasAny() {
        return measureKeys.size() + amountKeys.size() + variables.size() > 0;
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
        return DoubleStream.concat(
                        Stream.concat(measureKeys.stream(), amountKeys.stream())
                                .mapToDouble(key -> values.getOrDefault(key, Double.NaN)),
                        variables.stream().mapToDouble(world::variable))
                .toArray();
    }
}

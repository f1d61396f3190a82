package org.cellcolony;

import java.util.Arrays;
import java.util.Optional;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.scenario.FieldQuantity;
import org.cellcolony.internal.scenario.MeasurePlan;
import org.cellcolony.internal.scenario.SelectionFormat;
import org.cellcolony.order.Selection;

/** A measure that a file can hold. Sums run in the order of ids, so that storage order cannot matter. */
final class DeclaredMeasure implements Measure {
    private final MeasurePlan plan;

    DeclaredMeasure(MeasurePlan plan) {
        this.plan = plan;
    }

    /** Writes the keys of its entry, other than the name. */
    void write(Draft entry) {
        if (plan instanceof MeasurePlan.Statistic statistic) {
            entry.set("take", statistic.take());
            if (statistic.take() != MeasurePlan.Take.COUNT) {
                entry.set("of", statistic.of());
            }
            if (!statistic.cells().equals(Selection.all())) {
                SelectionFormat.write(statistic.cells(), entry);
            }
        } else {
            entry.set("of", ((MeasurePlan.OfWorld) plan).variable());
        }
    }

    @Override
    public double of(WorldView world) {
        if (!(plan instanceof MeasurePlan.Statistic statistic)) {
            return world.variable(((MeasurePlan.OfWorld) plan).variable());
        }
        Optional<FieldQuantity> ofField = FieldQuantity.named(
                        statistic.of(), world.state.blueprint.declared().fieldNames())
                .filter(quantity -> !quantity.isOfCells());
        if (ofField.isPresent()) {
            return FieldStatistics.of(world.state, ofField.get(), statistic);
        }
        return take(
                statistic.take(),
                world.finder.values(
                        statistic.take() == MeasurePlan.Take.COUNT ? "x" : statistic.of(), statistic.cells()));
    }

    static double take(MeasurePlan.Take take, double[] values) {
        return switch (take) {
            case COUNT -> values.length;
            case SUM -> sum(values);
            case MEAN -> mean(values);
            case SD -> sd(values);
            case MIN -> Arrays.stream(values).min().orElse(Double.NaN);
            case MAX -> Arrays.stream(values).max().orElse(Double.NaN);
        };
    }

    /** Neumaier's, which carries the rounding along. Not a stream's, whose last bits differ between JDKs. */
    private static double sum(double[] values) {
        double sum = 0;
        double lost = 0;
        for (double value : values) {
            double next = sum + value;
            lost += Math.abs(sum) >= Math.abs(value) ? (sum - next) + value : (value - next) + sum;
            sum = next;
        }
        return sum + lost;
    }

    /** Equal values have themselves as their mean, which dividing their sum might miss by a bit. */
    private static double mean(double[] values) {
        boolean areEqual = values.length > 0 && Arrays.stream(values).allMatch(value -> value == values[0]);
        return areEqual ? values[0] : sum(values) / values.length;
    }

    private static double sd(double[] values) {
        double mean = mean(values);
        double[] squares = Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .toArray();
        return values.length < 2 ? Double.NaN : Math.sqrt(sum(squares) / (values.length - 1));
    }
}

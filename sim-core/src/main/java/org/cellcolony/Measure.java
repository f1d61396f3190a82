package org.cellcolony;

import org.cellcolony.internal.scenario.MeasurePlan;
import org.cellcolony.order.Selection;

/**
 * A number of your own about a world, for every output to report. It is worked out only when it is written, and must
 * change nothing. The static methods give the measures that a file can declare.
 *
 * <pre>{@code
 * scenario.withMeasure("sick", Measure.count(Selection.all().where("infected", 1)))
 *         .withMeasure("perBase", world -> (double) world.population() / world.food().size());
 * }</pre>
 *
 * <p>In place of a quantity of cells, they take a field and an area: the sum of {@code glucose} is its amount, and the others
 * are of its concentration. The mean and the sd of {@code glucose.x} or {@code glucose.y} say where it is.
 *
 * <p>A scenario can name a measure by the simple name of its class, if a jar lists that in {@code
 * META-INF/services/org.cellcolony.Measure}.
 *
 * @since 0.2.0
 */
@FunctionalInterface
public interface Measure {
    /** The value now. NaN or an infinity says that there is nothing to measure, and outputs leave that empty. */
    double of(WorldView world);

    /** How many cells are selected. */
    static Measure count(Selection cells) {
        return new DeclaredMeasure(new MeasurePlan.Statistic("", MeasurePlan.Take.COUNT, "", cells));
    }

    /** The sum of a {@linkplain Selection#where(String, double) quantity} over some cells; 0 for none. */
    static Measure sum(String quantity, Selection cells) {
        return new DeclaredMeasure(new MeasurePlan.Statistic("", MeasurePlan.Take.SUM, quantity, cells));
    }

    /** Its mean; NaN for no cells. */
    static Measure mean(String quantity, Selection cells) {
        return new DeclaredMeasure(new MeasurePlan.Statistic("", MeasurePlan.Take.MEAN, quantity, cells));
    }

    /** Its sample standard deviation; NaN for fewer than two cells. */
    static Measure sd(String quantity, Selection cells) {
        return new DeclaredMeasure(new MeasurePlan.Statistic("", MeasurePlan.Take.SD, quantity, cells));
    }

    /** Its least value; NaN for no cells. */
    static Measure min(String quantity, Selection cells) {
        return new DeclaredMeasure(new MeasurePlan.Statistic("", MeasurePlan.Take.MIN, quantity, cells));
    }

    /** Its greatest value; NaN for no cells. */
    static Measure max(String quantity, Selection cells) {
        return new DeclaredMeasure(new MeasurePlan.Statistic("", MeasurePlan.Take.MAX, quantity, cells));
    }

    /** The value of one of the world's variables. */
    static Measure variable(String name) {
        return new DeclaredMeasure(new MeasurePlan.OfWorld("", name));
    }
}

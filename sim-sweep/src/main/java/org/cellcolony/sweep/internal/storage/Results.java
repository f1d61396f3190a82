package org.cellcolony.sweep.internal.storage;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.plan.Design;

/**
 * A finished sweep, read from disk a row at a time.
 *
 * @param name the plan's name, or else its scenario's, or else empty
 * @param everySeconds the time between two moments of a series, if the plan asks for one
 * @param colonies every colony of any row, in order of first appearance; a row may lack some
 * @param measures the columns of the tables; a row may lack some
 * @param hasEndings whether a rule ended some run
 * @param rows the row of each run of the design
 */
public record Results(
        String name,
        Design design,
        OptionalDouble everySeconds,
        List<String> colonies,
        MeasureNames measures,
        boolean hasEndings,
        LongFunction<Row> rows) {
    /** The means are those of every trait that is heritable in some run. */
    public record MeasureNames(List<String> ofWorld, List<String> ofColony, List<String> traitMeans) {
        public List<String> ofColonyWithMeans() {
            return Stream.concat(ofColony.stream(), traitMeans.stream()).toList();
        }
    }
}

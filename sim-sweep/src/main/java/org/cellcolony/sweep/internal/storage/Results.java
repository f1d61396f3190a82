package org.cellcolony.sweep.internal.storage;

import java.util.List;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.cellcolony.Scenario;
import org.cellcolony.rules.StopReason;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.plan.Design;
import org.cellcolony.sweep.internal.plan.Plan;

/**
 * A finished sweep, read from disk a row at a time.
 *
 * @param colonies every colony of any row, in order of first appearance; a row may lack some
 * @param measures the columns of the tables; a row may lack some
 * @param rows the row of each run of the design
 */
public record Results(
        Plan plan,
        Scenario scenario,
        List<String> colonies,
        MeasureNames measures,
        Outcomes outcomes,
        LongFunction<Row> rows) {

    /** The means are those of every trait that is heritable in some run. */
    public record MeasureNames(List<String> ofWorld, List<String> ofColony, List<String> traitMeans) {
        public List<String> ofColonyWithMeans() {
            return Stream.concat(ofColony.stream(), traitMeans.stream()).toList();
        }
    }

    /**
     * What happened in some run.
     *
     * @param contenders the colonies that were not neutral
     * @param hasContests whether two teams met
     * @param hasEndings whether a rule ended one with a reason
     */
    public record Outcomes(
            Set<String> contenders, List<StopReason> stopReasons, boolean hasContests, boolean hasEndings) {}

    /** The plan's name, or else its scenario's, or else empty. */
    public String name() {
        return plan.name().isEmpty() ? scenario.name() : plan.name();
    }

    public Design design() {
        return plan.design();
    }
}

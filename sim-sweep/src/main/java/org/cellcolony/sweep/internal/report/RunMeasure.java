package org.cellcolony.sweep.internal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.storage.Results;

/**
 * A number that a finished run gives.
 *
 * @param colony absent for a measure of the whole world
 * @param reading gives NaN where a run has no such number, as for the mean trait of a colony that died out
 */
record RunMeasure(Optional<String> colony, String quantity, ToDoubleFunction<Row.End> reading) {
    private static final String WINS = "wins";

    static final RunMeasure TIES =
            new RunMeasure(Optional.empty(), "ties", end -> end.winner().isEmpty() ? 1 : 0);

    /** In the order of summary.csv. */
    static List<RunMeasure> of(List<String> colonies, Results.MeasureNames names) {
        List<RunMeasure> measures = new ArrayList<>();
        measures.add(
                new RunMeasure(Optional.empty(), "seconds", end -> end.last().seconds()));
        names.ofWorld()
                .forEach(name -> measures.add(
                        new RunMeasure(Optional.empty(), name, end -> end.last().ofWorld(name))));
        for (String colony : colonies) {
            names.ofColony().forEach(name -> measures.add(ofColony(colony, name)));
            measures.add(new RunMeasure(Optional.of(colony), WINS, end -> winOf(colony, end)));
            names.traitMeans().forEach(name -> measures.add(ofColony(colony, name)));
        }
        return measures;
    }

    String name() {
        return colony.map(name -> name + "." + quantity).orElse(quantity);
    }

    /** Whether each run gives 0 or 1. */
    boolean isShare() {
        return quantity.equals(WINS) || quantity.equals(TIES.quantity);
    }

    private static RunMeasure ofColony(String colony, String name) {
        return new RunMeasure(Optional.of(colony), name, end -> end.last().ofColony(colony, name));
    }

    private static double winOf(String colony, Row.End end) {
        if (!end.last().colonies().containsKey(colony)) {
            return Double.NaN;
        }
        return end.winner().equals(colony) || end.allies().contains(colony) ? 1 : 0;
    }
}

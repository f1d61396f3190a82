package org.cellcolony.sweep.internal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.cellcolony.cli.internal.Counter;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.Row;

/**
 * A number that a finished run gives.
 *
 * @param colony absent for a measure of the whole world
 * @param reading gives NaN where a run has no such number, as for the mean trait of a colony that died out
 */
record Measure(Optional<String> colony, String quantity, ToDoubleFunction<Row.End> reading) {
    private static final String WINS = "wins";

    static final Measure TIES =
            new Measure(Optional.empty(), "ties", end -> end.winner().isEmpty() ? 1 : 0);

    /** In the order of summary.csv. */
    static List<Measure> of(List<String> colonies, List<String> traits) {
        List<Measure> measures = new ArrayList<>();
        measures.add(new Measure(Optional.empty(), "seconds", end -> end.last().seconds()));
        measures.add(new Measure(Optional.empty(), "food", end -> end.last().food()));
        for (String colony : colonies) {
            for (Counter counter : Counter.values()) {
                measures.add(ofCensus(colony, Words.of(counter), census -> (double) census.count(counter)));
            }
            measures.add(new Measure(Optional.of(colony), WINS, end -> winOf(colony, end)));
            for (String trait : traits) {
                measures.add(ofCensus(
                        colony, "mean." + trait, census -> census.means().getOrDefault(trait, Double.NaN)));
            }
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

    private static Measure ofCensus(String colony, String quantity, ToDoubleFunction<Row.Census> reading) {
        return new Measure(Optional.of(colony), quantity, end -> {
            Optional<Row.Census> census = end.last().colony(colony);
            return census.isPresent() ? reading.applyAsDouble(census.get()) : Double.NaN;
        });
    }

    private static double winOf(String colony, Row.End end) {
        if (end.last().colony(colony).isEmpty()) {
            return Double.NaN;
        }
        return end.winner().equals(colony) ? 1 : 0;
    }
}

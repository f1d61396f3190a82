package org.cellcolony.benchmarks;

import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** What a rule that visits every cell adds to a tick of the meadow. */
final class RuleSuite {
    private RuleSuite() {}

    static Table measure(int side, int rounds) throws RunnerException {
        Runs runs = Runs.onMeadow(Visiting.class, side);
        Runs.takeTurns(rounds, List.of(runs));
        Table table = new Table(
                "Meadow, side " + side + ", 5 to 65 s",
                "ns per cell-step",
                "÷ no rule",
                "Bytes per cell-step",
                "Bytes per birth");
        for (String kind : List.of("plain", "ruled")) {
            String row = kind.equals("plain") ? "No rule" : "A rule that visits every cell";
            table.add(row, "%,.0f", runs.ratio(kind + "Nanos", "visits"));
            table.add(row, "**%.2f**", runs.ratio(kind + "Nanos", "plainNanos"));
            table.add(row, "%.2f", runs.ratio(kind + "Bytes", "visits"));
            table.add(row, "%,.0f", runs.ratio(kind + "Bytes", "births"));
        }
        return table;
    }
}

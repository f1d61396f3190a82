package org.cellcolony.benchmarks;

import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;

/** The rows that describe the meadow at one side. */
final class MeadowRows {
    private MeadowRows() {}

    /** A table with a column for each side. */
    static Table measure(List<Integer> sides, int rounds) throws RunnerException {
        Table table =
                new Table(Stream.concat(Stream.of("Meadow"), sides.stream().map(side -> "side " + side))
                        .toArray(String[]::new));
        for (int side : sides) {
            Runs tick = Runs.onMeadow(WholeTick.class, side);
            Runs stock = Runs.onMeadow(StockBox2d.class, side).notCompared();
            Runs.takeTurns(rounds, List.of(tick, stock));
            addTickAndStock(table, tick, stock);
            addForkAndPhases(table, side);
        }
        return table;
    }

    static void addTickAndStock(Table table, Runs tick, Runs stock) {
        table.add("Mean cells", "%,.0f", tick.meanCells());
        table.add("Whole tick, ns per cell-step", "%,.0f", tick.nanosPer("cellSteps"));
        table.add("Ticks that allocate", "%,.0f of %,.0f", tick.count("allocatingTicks"), tick.count("ticks"));
        table.add("Whole tick, bytes per cell-step", "%.2f", tick.ratio("bytes", "cellSteps"));
        table.add("Stock JBox2D, ns per disc-step", "%,.0f", stock.nanosPer("cellSteps"));
        table.add("**Stock JBox2D ÷ whole tick**", "**%.1f**", stock.timesCostOf(tick, "cellSteps"));
    }

    /** Runs one round of each. */
    static void addForkAndPhases(Table table, int side) throws RunnerException {
        Runs forking = Runs.onMeadow(Forking.class, side);
        Runs nanos = Runs.onMeadow(Phases.class, side).notCompared();
        Runs bytes = Runs.onMeadow(Phases.class, side).with("inBytes", true).notCompared();
        Runs.takeTurns(1, List.of(forking, nanos, bytes));
        table.add(
                "**Fork ÷ tick** (cells)",
                "**%.2f** (%,.0f)",
                forking.ratio("forkNanos", "tickNanos"),
                forking.count("cells"));
        for (String phase : Phases.names()) {
            table.add(
                    "Phase `" + phase + "`, ns (bytes) per cell-step",
                    "%.1f (%.2f)",
                    nanos.ratio(phase, "cellSteps"),
                    bytes.ratio(phase, "cellSteps"));
        }
    }
}

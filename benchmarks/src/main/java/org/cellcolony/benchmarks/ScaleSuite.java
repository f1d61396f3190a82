package org.cellcolony.benchmarks;

import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** Larger meadows against a small one, over the same simulated seconds, and two threads against one. */
record ScaleSuite(int smallSide, int largeSide, int hugeSide) {
    Table measure(int rounds) throws RunnerException {
        Runs small = Runs.onMeadow(Scaling.class, smallSide);
        Runs large = Runs.onMeadow(Scaling.class, largeSide);
        Runs onTwo = Runs.onMeadow(Scaling.class, largeSide).with("threads", 2);
        Runs huge = Runs.onMeadow(Scaling.class, hugeSide)
                .with("endSeconds", Timed.EARLY_SECONDS)
                .heap("512m");
        // The huge meadow takes minutes, so it runs once, amid the rounds that it is compared with.
        Runs.takeTurns(rounds / 2, List.of(small, large, onTwo));
        huge.addRound();
        Runs.takeTurns(rounds - rounds / 2, List.of(small, large, onTwo));
        if (large.count("hash") == 0 || !onTwo.agreesWith(large, "hash")) {
            throw new IllegalStateException("two threads and one did not end on the same hash");
        }

        Table table = new Table("Meadow", "ns per cell-step", "Ratio");
        String against = " ÷ side " + smallSide;
        addRow(table, "Side " + smallSide + ", 5 to 65 s", small.nanosPer("cellSteps"), 1);
        addRow(
                table,
                "**Side " + largeSide + against + "**, 5 to 65 s",
                large.nanosPer("cellSteps"),
                large.timesCostOf(small, "cellSteps"));
        addRow(table, "Side " + smallSide + ", 5 to 25 s", earlyCost(small), 1);
        addRow(
                table,
                "**Side " + largeSide + against + "**, 5 to 25 s",
                earlyCost(large),
                large.timesRatioOf(small, "earlyNanos", "earlyCellSteps"));
        addRow(
                table,
                "**Side " + hugeSide + against + "**, 5 to 25 s, in 512 MB",
                earlyCost(huge),
                earlyCost(huge) / earlyCost(small));
        addRow(
                table,
                "**Speed of two threads ÷ one**, side " + largeSide + ", equal hashes",
                onTwo.nanosPer("cellSteps"),
                large.timesCostOf(onTwo, "cellSteps"));
        addCount(table, "Mean cells", "%,.0f", huge.meanCells());
        addCount(table, "Ticks that allocate", "%,.0f of %,.0f", huge.count("allocatingTicks"), huge.count("ticks"));
        return table;
    }

    private static double earlyCost(Runs runs) {
        return runs.ratio("earlyNanos", "earlyCellSteps");
    }

    private static void addRow(Table table, String row, double nanos, double ratio) {
        table.add(row, "%,.0f", nanos);
        table.add(row, "%.2f", ratio);
    }

    private void addCount(Table table, String name, String format, Object... figures) {
        String row = name + " at side " + hugeSide;
        table.add(row, "");
        table.add(row, format, figures);
    }
}

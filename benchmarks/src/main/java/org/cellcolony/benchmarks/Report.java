package org.cellcolony.benchmarks;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;

/** Runs all benchmarks and prints one Markdown table, with a column for each side of the meadow. */
public final class Report {
    /** The side at which the map's tiles are about three cells wide. */
    private static final int TERRAIN_SIDE = 32;

    private static final int ROUNDS = 5;
    private static final int LARGE_SIDE = 64;
    private static final int ROUNDS_WHEN_LARGE = 3;

    private final Map<String, Map<Integer, String>> rows = new LinkedHashMap<>();
    private int side;

    private Report() {}

    /** Takes the sides to measure; by default 10, 32 and 100. */
    public static void main(String[] args) throws RunnerException, IOException {
        if (List.of(args).equals(List.of("sweep"))) {
            System.out.print(Sweeps.measure());
            return;
        }
        if (!Stream.of(args).allMatch(side -> side.matches("[1-9]\\d{0,2}"))) {
            System.err.println("Usage: benchmark [SIDE]... | sweep   (the default sides are 10 32 100)");
            System.exit(2);
        }
        List<Integer> sides = args.length == 0
                ? List.of(10, 32, 100)
                : Stream.of(args).map(Integer::valueOf).toList();
        Report report = new Report();
        for (int side : sides) {
            report.side = side;
            report.measure();
        }
        System.out.println(
                "Java " + Runtime.version() + ", " + Runtime.getRuntime().availableProcessors() + " cores\n");
        System.out.println(
                "| Meadow | " + sides.stream().map(side -> "side " + side).collect(Collectors.joining(" | ")) + " |");
        System.out.println("|---" + "|--:".repeat(sides.size()) + "|");
        report.rows.forEach((name, cells) -> System.out.println("| " + name + " | "
                + sides.stream().map(side -> cells.getOrDefault(side, "")).collect(Collectors.joining(" | ")) + " |"));
    }

    private void measure() throws RunnerException {
        Runs tick = new Runs(WholeTick.class, side);
        Runs stock = new Runs(StockBox2d.class, side);
        Runs phases = new Runs(Phases.class, side);
        Map<String, Runs> terrains = new LinkedHashMap<>();
        if (side == TERRAIN_SIDE) {
            terrains.put("walls", new Runs(AmongWalls.class, side));
            terrains.put("pillars", new Runs(AmongPillars.class, side));
        }
        // They take turns, so that a slow spell of the machine hits both sides of a ratio.
        for (int round = 0; round < (side < LARGE_SIDE ? ROUNDS : ROUNDS_WHEN_LARGE); round++) {
            tick.addRound();
            stock.addRound();
            for (Runs terrain : terrains.values()) {
                terrain.addRound();
            }
        }
        phases.addRound();
        Runs forking = new Runs(Forking.class, side);
        forking.addRound();
        add("Mean cells", "%,.0f", tick.ratio("cellSteps", "ticks"));
        add("Whole tick, ns per cell-step", "%,.0f", tick.nanosPer("cellSteps"));
        add("Stock JBox2D, ns per disc-step", "%,.0f", stock.nanosPer("cellSteps"));
        add("**Stock JBox2D ÷ whole tick**", "**%.1f**", stock.timesCostOf(tick, "cellSteps"));
        add("Ticks that allocate", "%,.0f of %,.0f", tick.count("allocatingTicks"), tick.count("ticks"));
        add("Whole tick, bytes per cell-step", "%.2f", tick.ratio("bytes", "cellSteps"));
        add("Stock JBox2D, bytes per disc-step", "%.2f", stock.ratio("bytes", "cellSteps"));
        add(
                "**Fork ÷ tick** (cells)",
                "**%.2f** (%,.0f)",
                forking.ratio("forkNanos", "tickNanos"),
                forking.count("cells"));
        terrains.forEach((name, terrain) -> add(
                "**Among " + name + " ÷ open meadow** (ns, mean cells)",
                "**%.2f** (%,.0f, %,.0f)",
                terrain.timesCostOf(tick, "cellSteps"),
                terrain.nanosPer("cellSteps"),
                terrain.ratio("cellSteps", "ticks")));
        for (String phase : Phases.NAMES) {
            add(
                    "Phase `" + phase + "`, ns (bytes) per cell-step",
                    "%.1f (%.2f)",
                    phases.ratio(phase + "Nanos", "cellSteps"),
                    phases.ratio(phase + "Bytes", "cellSteps"));
        }
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void add(String row, String format, Object... figures) {
        rows.computeIfAbsent(row, unused -> new HashMap<>()).put(side, String.format(Locale.ROOT, format, figures));
    }
}

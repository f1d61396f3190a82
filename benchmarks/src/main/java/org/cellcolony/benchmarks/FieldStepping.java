package org.cellcolony.benchmarks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.cellcolony.Colony;
import org.cellcolony.Field;
import org.cellcolony.Scenario;
import org.cellcolony.ScenarioBuilder;
import org.cellcolony.Wall;
import org.cellcolony.World;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.RunnerException;

/** Steps a world that has only a field of 512 by 512 squares, and copies an array of that size, in turns. */
public class FieldStepping extends Timed {
    private static final int SIDE = 512;
    private static final int TICKS = 400;

    /** The diffusion below needs so many in a tick of 1 s. */
    private static final int SUBSTEPS = 10;

    private static final double DIFFUSION = 1.99;

    @Param("false")
    public boolean hasWalls;

    @Param("1")
    public int threads = 1;

    /** Sums over the ticks. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Costs {
        public long stepNanos;
        public long copyNanos;
        public long substeps;
    }

    private final long[] original = new SplittableRandom(1).longs(SIDE * SIDE).toArray();
    private final long[] copy = new long[original.length];

    static Table measure(int rounds) throws RunnerException {
        Table table = new Table("A field of 512 × 512", "ns a substep", "ns a copy", "÷ copy");
        Map<String, Runs> rows = new LinkedHashMap<>();
        rows.put("No walls", new Runs(FieldStepping.class).warmUps(1));
        rows.put(
                "256 pillars",
                new Runs(FieldStepping.class).with("hasWalls", "true").warmUps(1));
        rows.put(
                "No walls, two threads",
                new Runs(FieldStepping.class).with("threads", "2").warmUps(1));
        Runs.takeTurns(rounds, List.copyOf(rows.values()));
        rows.forEach((row, runs) -> {
            table.add(row, "%,.0f", runs.ratio("stepNanos", "substeps"));
            table.add(row, "%,.0f", runs.ratio("copyNanos", "substeps"));
            table.add(row, "**%.2f**", runs.ratio("stepNanos", "copyNanos"));
        });
        return table;
    }

    @Benchmark
    public long run(Costs costs) {
        costs.stepNanos = 0;
        costs.copyNanos = 0;
        costs.substeps = TICKS * SUBSTEPS;
        try (World world = World.builder(scenario()).threads(threads).build()) {
            for (int tick = 0; tick < TICKS; tick++) {
                long start = System.nanoTime();
                world.step();
                long between = System.nanoTime();
                for (int substep = 0; substep < SUBSTEPS; substep++) {
                    System.arraycopy(original, 0, copy, 0, original.length);
                }
                costs.stepNanos += between - start;
                costs.copyNanos += System.nanoTime() - between;
            }
        }
        return copy[SIDE];
    }

    private Scenario scenario() {
        ScenarioBuilder scenario = Scenario.builder(SIDE, SIDE)
                .tickSeconds(1)
                .colony(Colony.named("nobody"))
                .field(Field.named("gas", 1)
                        .diffusion(DIFFUSION)
                        .concentration(1)
                        .amountAt(0, 0, 1e6));
        for (int x = 16; hasWalls && x < SIDE; x += 32) {
            for (int y = 16; y < SIDE; y += 32) {
                scenario.walls(Wall.circle(x, y, 6));
            }
        }
        return scenario.build();
    }
}

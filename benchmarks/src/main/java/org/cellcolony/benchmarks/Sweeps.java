package org.cellcolony.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.sweep.Sweep;
import org.cellcolony.sweep.SweepPlan;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.RunnerException;

/** What a sweep adds to the runs themselves, and what a second thread gains. The contenders take turns in one JVM. */
public class Sweeps extends Timed {
    private static final int RUNS = 100;

    /** Nanoseconds for all the runs. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Times {
        public long bare;
        public long bareOnTwo;
        public long oneThread;
        public long twoThreads;
    }

    private final SweepPlan plan =
            SweepPlan.builder(Scenarios.classic()).replicates(RUNS).build();
    private final List<Scenario> scenarios = IntStream.range(0, RUNS)
            .mapToObj(run -> Sweep.of(plan).world(run).scenario())
            .toList();

    static Table measure(int rounds) throws RunnerException {
        Runs runs = new Runs(Sweeps.class).warmUps(1);
        Runs.takeTurns(rounds, List.of(runs));
        Table table = new Table(RUNS + " runs of `classic`", "");
        table.add("Bare loop, runs per second", "%.1f", 1e9 * RUNS / runs.count("bare"));
        table.add("Sweep on one thread, runs per second", "%.1f", 1e9 * RUNS / runs.count("oneThread"));
        table.add("Sweep on two threads, runs per second", "%.1f", 1e9 * RUNS / runs.count("twoThreads"));
        table.add("**Sweep ÷ bare loop**, in time", "**%.3f**", runs.ratio("oneThread", "bare"));
        table.add("**Two threads ÷ one**, in runs per second", "**%.2f**", runs.ratio("oneThread", "twoThreads"));
        table.add("The same for the bare loop", "%.2f", runs.ratio("bare", "bareOnTwo"));
        return table;
    }

    @Benchmark
    public void run(Times times) throws IOException {
        times.bare = bare(1);
        times.bareOnTwo = bare(2);
        times.oneThread = sweep(1);
        times.twoThreads = sweep(2);
    }

    /** The same runs from ready scenarios, with nothing recorded. */
    private long bare(int threads) {
        AtomicInteger next = new AtomicInteger();
        long start = System.nanoTime();
        IntStream.range(0, threads).parallel().forEach(thread -> {
            for (int run = next.getAndIncrement(); run < RUNS; run = next.getAndIncrement()) {
                World.of(scenarios.get(run)).run();
            }
        });
        return System.nanoTime() - start;
    }

    /** A whole sweep, its tables and report included. */
    private long sweep(int threads) throws IOException {
        Path folder = Files.createTempDirectory("colony-benchmark");
        long start = System.nanoTime();
        Sweep.of(plan).threads(threads).run(folder);
        long nanos = System.nanoTime() - start;
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(folder);
        return nanos;
    }
}

package org.cellcolony.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.sweep.Sweep;
import org.cellcolony.sweep.SweepPlan;

/** What a sweep adds to the runs themselves, and what a second thread gains. The contenders take turns in one JVM. */
final class Sweeps {
    private static final int RUNS = 100;

    private final SweepPlan plan =
            SweepPlan.builder(Scenarios.classic()).replicates(RUNS).build();
    private final List<Scenario> scenarios = IntStream.range(0, RUNS)
            .mapToObj(run -> Sweep.of(plan).world(run).scenario())
            .toList();

    private record Round(double bare, double bareOnTwo, double oneThread, double twoThreads) {}

    private Sweeps() {}

    static String measure(int warmRounds) throws IOException {
        Sweeps sweeps = new Sweeps();
        List<Round> rounds = new ArrayList<>();
        for (int round = 0; round <= warmRounds; round++) {
            System.err.println(round == 0 ? "Sweep, warm-up" : "Sweep, round " + round);
            rounds.add(new Round(sweeps.bare(1), sweeps.bare(2), sweeps.sweep(1), sweeps.sweep(2)));
        }
        List<Round> warm = rounds.subList(1, rounds.size());
        return String.format(
                Locale.ROOT,
                """
                | %d runs of `classic` | |
                |---|--:|
                | Bare loop, runs per second | %.1f |
                | Sweep on one thread, runs per second | %.1f |
                | Sweep on two threads, runs per second | %.1f |
                | **Sweep ÷ bare loop**, in time | **%.3f** |
                | **Two threads ÷ one**, in runs per second | **%.2f** |
                | The same for the bare loop | %.2f |
                """,
                RUNS,
                median(warm, round -> RUNS / round.bare()),
                median(warm, round -> RUNS / round.oneThread()),
                median(warm, round -> RUNS / round.twoThreads()),
                median(warm, round -> round.oneThread() / round.bare()),
                median(warm, round -> round.oneThread() / round.twoThreads()),
                median(warm, round -> round.bare() / round.bareOnTwo()));
    }

    /** Seconds for the same runs from ready scenarios, with nothing recorded. */
    private double bare(int threads) {
        AtomicInteger next = new AtomicInteger();
        long start = System.nanoTime();
        IntStream.range(0, threads).parallel().forEach(thread -> {
            for (int run = next.getAndIncrement(); run < RUNS; run = next.getAndIncrement()) {
                World.of(scenarios.get(run)).run();
            }
        });
        return (double) (System.nanoTime() - start) / 1e9;
    }

    /** Seconds for a whole sweep, its tables and report included. */
    private double sweep(int threads) throws IOException {
        Path folder = Files.createTempDirectory("colony-benchmark");
        long start = System.nanoTime();
        Sweep.of(plan).threads(threads).run(folder);
        double seconds = (double) (System.nanoTime() - start) / 1e9;
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(folder);
        return seconds;
    }

    private static double median(List<Round> rounds, ToDoubleFunction<Round> figure) {
        return rounds.stream().mapToDouble(figure).sorted().toArray()[rounds.size() / 2];
    }
}

package org.cellcolony.benchmarks;

import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.openjdk.jmh.annotations.Benchmark;

/** Whole runs of the {@code classic} scenario, the building of each world included. */
public class ClassicRuns extends Timed {
    private static final int SEEDS = 30;

    private final Scenario classic = Scenarios.classic();

    @Benchmark
    public void run(Work work) {
        for (int seed = 1; seed <= SEEDS; seed++) {
            work.play(World.builder(classic).seed(seed));
        }
    }
}

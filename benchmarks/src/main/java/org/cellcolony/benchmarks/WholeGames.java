package org.cellcolony.benchmarks;

import static java.util.Objects.requireNonNull;

import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.WorldBuilder;
import org.cellcolony.ai.Policies;
import org.cellcolony.ai.Scenarios;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/** Whole games on one seed after another, as a sweep or a contest plays them. The building of each world is included. */
public class WholeGames extends Timed {
    private static final int SEEDS = 10;

    /** The JIT takes about so long to settle, however many games that is. */
    private static final long WARM_UP_NANOS = 8_000_000_000L;

    @Param("duel")
    public String game = "duel";

    /** Whether {@code champion} plays red and blue, in place of the scenario's policies. */
    @Param("false")
    public boolean champion;

    private @Nullable Scenario scenario;
    private boolean isWarmUp;

    /** A warm-up has another terrain, so that the measured games inherit nothing that was worked out for theirs. */
    @Setup(Level.Iteration)
    public void start(IterationParams iteration) {
        scenario = Scenarios.find(game).orElseThrow();
        isWarmUp = iteration.getType() == IterationType.WARMUP;
        if (isWarmUp && !game.equals("duel")) {
            scenario = scenario.with(
                    game.equals("maze") ? "map.tileSize" : "world.width", game.equals("maze") ? 61 : 1801);
        }
    }

    @Benchmark
    public void run(Work work) {
        long start = System.nanoTime();
        for (int seed = 1; isWarmUp ? System.nanoTime() - start < WARM_UP_NANOS : seed <= SEEDS; seed++) {
            WorldBuilder builder = World.builder(requireNonNull(scenario)).seed(seed);
            if (champion) {
                builder.policy("red", Policies.champion()).policy("blue", Policies.champion());
            }
            work.play(builder);
        }
    }
}

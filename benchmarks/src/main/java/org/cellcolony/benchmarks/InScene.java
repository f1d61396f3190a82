package org.cellcolony.benchmarks;

import static java.util.Objects.requireNonNull;

import org.cellcolony.World;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/** Whole ticks of one of the {@link Scenes}, over the short window or the whole one. */
public class InScene extends Timed {
    private static final double WARM_UP_END_SECONDS = 15;

    @Param("meadow")
    public String scene = "meadow";

    @Param("25")
    public double endSeconds;

    private @Nullable World world;
    private double stopSeconds;

    @Setup(Level.Iteration)
    public void start(IterationParams iteration) {
        stopSeconds = iteration.getType() == IterationType.WARMUP ? WARM_UP_END_SECONDS : endSeconds;
        // Another map, so that the measured world inherits nothing that was worked out for its terrain.
        world = World.of(Scenes.named(scene, iteration.getType() == IterationType.WARMUP ? 2 : 1));
        world.advance(START_SECONDS);
    }

    @Benchmark
    public void run(Work work) {
        work.stepTo(requireNonNull(world), stopSeconds);
    }
}

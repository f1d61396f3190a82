package org.cellcolony.benchmarks;

import static java.util.Objects.requireNonNull;

import org.cellcolony.World;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Setup;

/** Rules, policy and collisions, through the public API. */
public class WholeTick extends Meadow {
    private @Nullable World world;

    @Setup(Level.Iteration)
    public void start() {
        world = startedWorld();
    }

    @Benchmark
    public void run(Work work) {
        work.stepTo(requireNonNull(world), END_SECONDS);
    }
}

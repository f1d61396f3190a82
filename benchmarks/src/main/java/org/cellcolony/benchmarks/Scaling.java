package org.cellcolony.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.HexFormat;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** {@link WholeTick} on any number of threads, which also reports its short window and its last hash. */
public class Scaling extends Meadow {
    /** JMH reads these after the tear-down. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Marks {
        public long earlyNanos;
        public long earlyCellSteps;
        /** The first 52 bits, since JMH hands a counter on as a double. */
        public long hash;
    }

    @Param("1")
    public int threads;

    @Param("65")
    public double endSeconds;

    private @Nullable World world;
    private @Nullable Marks reported;

    @Setup(Level.Iteration)
    public void start() {
        world = World.builder(Scenarios.meadow(side)).threads(threads).build();
        world.advance(START_SECONDS);
    }

    @Benchmark
    public void run(Work work, Marks marks) {
        reported = marks;
        long start = System.nanoTime();
        work.stepTo(requireNonNull(world), Math.min(EARLY_SECONDS, endSeconds));
        marks.earlyNanos = System.nanoTime() - start;
        marks.earlyCellSteps = work.cellSteps;
        work.stepTo(world, endSeconds);
    }

    @TearDown(Level.Iteration)
    public void finish() {
        try (World meadow = requireNonNull(world)) {
            requireNonNull(reported).hash = HexFormat.fromHexDigitsToLong(meadow.hash(), 0, 13);
        }
    }
}

package org.cellcolony.benchmarks;

import static java.util.Objects.requireNonNull;

import org.cellcolony.World;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Forks the meadow at 5 s and steps a fork of it, in turns, so that both see the same machine and the same cells. */
public class Forking extends Meadow {
    private static final int TURNS = 100;
    private static final int TICKS_PER_TURN = 5;

    /** The time of one fork and of one tick, each summed over the turns. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Times {
        public long forkNanos;
        public long tickNanos;
        public long cells;
    }

    private @Nullable World world;

    @Setup(Level.Iteration)
    public void start() {
        world = startedWorld();
    }

    @Benchmark
    public void run(Times times, Blackhole sink) {
        World meadow = requireNonNull(world);
        times.forkNanos = 0;
        times.tickNanos = 0;
        times.cells = meadow.population();
        for (int turn = 0; turn < TURNS; turn++) {
            long start = System.nanoTime();
            World fork = meadow.fork();
            long forked = System.nanoTime();
            for (int tick = 0; tick < TICKS_PER_TURN; tick++) {
                fork.step();
            }
            times.tickNanos += (System.nanoTime() - forked) / TICKS_PER_TURN;
            times.forkNanos += forked - start;
            sink.consume(fork);
        }
    }
}

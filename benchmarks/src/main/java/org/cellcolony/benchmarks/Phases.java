package org.cellcolony.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.cellcolony.ai.Policies;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.internal.tick.PhasedEngine;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The same run as {@link WholeTick}, with a clock and an allocation counter around each phase. */
public class Phases extends Meadow {
    /** A phase cannot run without those before it, so one run measures all, and reports them as counters. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Costs {
        public long foodNanos;
        public long foodBytes;
        public long livesNanos;
        public long livesBytes;
        public long seatsNanos;
        public long seatsBytes;
        public long indexNanos;
        public long indexBytes;
        public long mindsNanos;
        public long mindsBytes;
        public long actionsNanos;
        public long actionsBytes;
        public long pathsNanos;
        public long pathsBytes;
        public long physicsNanos;
        public long physicsBytes;
    }

    static final List<String> NAMES =
            List.of("food", "lives", "index", "seats", "minds", "actions", "paths", "physics");

    private @Nullable PhasedEngine engine;

    @Setup(Level.Iteration)
    public void start() {
        engine = new PhasedEngine(Scenarios.meadow(side), Policies.classic());
        while (engine.seconds() < START_SECONDS) {
            engine.phases().values().forEach(Runnable::run);
        }
    }

    @Benchmark
    public void run(Work work, Costs costs) throws ReflectiveOperationException {
        PhasedEngine meadow = requireNonNull(engine);
        Runnable[] phases = meadow.phases().values().toArray(Runnable[]::new);
        long[] nanos = new long[phases.length];
        long[] bytes = new long[phases.length];
        while (meadow.seconds() < END_SECONDS) {
            for (int phase = 0; phase < phases.length; phase++) {
                long bytesBefore = work.allocatedBytes();
                long start = System.nanoTime();
                phases[phase].run();
                nanos[phase] += System.nanoTime() - start;
                bytes[phase] += work.allocatedBytes() - bytesBefore;
            }
            work.cellSteps += meadow.population();
            work.ticks++;
        }
        int phase = 0;
        for (String name : meadow.phases().keySet()) {
            Costs.class.getField(name + "Nanos").setLong(costs, nanos[phase]);
            Costs.class.getField(name + "Bytes").setLong(costs, bytes[phase++]);
        }
    }
}

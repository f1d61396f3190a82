package org.cellcolony.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cellcolony.Profile;
import org.cellcolony.World;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The same run as {@link WholeTick}, with a profile of its phases. */
public class Phases extends Meadow {
    /** A phase cannot run without those before it, so one run measures all, and reports them as counters. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Costs {
        public long orders;
        public long food;
        public long lives;
        public long index;
        public long seats;
        public long minds;
        public long actions;
        public long fields;
        public long paths;
        public long physics;
        public long rules;
    }

    /** Whether the profile counts allocated bytes, and not nanoseconds. */
    @Param("false")
    public boolean inBytes;

    private @Nullable World world;

    static List<String> names() {
        return Stream.of(Costs.class.getFields())
                .map(java.lang.reflect.Field::getName)
                .toList();
    }

    @Setup(Level.Iteration)
    public void start() {
        world = startedWorld();
    }

    @Benchmark
    public void run(Work work, Costs costs) throws ReflectiveOperationException {
        Profile profile = requireNonNull(world).startProfile(inBytes ? work::allocatedBytes : System::nanoTime);
        work.stepTo(world, END_SECONDS);
        for (Map.Entry<String, Long> phase : profile.phases().entrySet()) {
            Costs.class.getField(phase.getKey()).setLong(costs, phase.getValue());
        }
    }
}

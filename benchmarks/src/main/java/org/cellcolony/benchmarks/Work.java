package org.cellcolony.benchmarks;

import org.cellcolony.World;
import org.cellcolony.WorldBuilder;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What one measured run really did. JMH reports each public field beside the time. */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.EVENTS)
public class Work {
    public long cellSteps;
    public long ticks;
    public long allocatingTicks;
    public long bytes;

    private final com.sun.management.ThreadMXBean threads =
            (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
    private long bytesBefore;

    @Setup(Level.Iteration)
    public void reset() {
        cellSteps = 0;
        ticks = 0;
        allocatingTicks = 0;
        bytes = 0;
    }

    /** JMH's own profiler would count the set-up too, and could not tell one tick from another. */
    long allocatedBytes() {
        return threads.getCurrentThreadAllocatedBytes();
    }

    void stepTo(World world, double seconds) {
        while (world.seconds() < seconds) {
            startTick();
            world.step();
            endTick(world.population());
        }
    }

    /** Builds a world, and runs it to its end. */
    void play(WorldBuilder builder) {
        try (World world = builder.build()) {
            world.run();
            cellSteps += world.cellSteps();
            ticks += world.tick();
        }
    }

    void startTick() {
        bytesBefore = allocatedBytes();
    }

    void endTick(int cells) {
        long allocated = allocatedBytes() - bytesBefore;
        bytes += allocated;
        allocatingTicks += allocated > 0 ? 1 : 0;
        cellSteps += cells;
        ticks++;
    }
}

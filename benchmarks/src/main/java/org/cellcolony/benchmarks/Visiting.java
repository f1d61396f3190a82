package org.cellcolony.benchmarks;

import static java.util.Objects.requireNonNull;

import org.cellcolony.Cell;
import org.cellcolony.Colony;
import org.cellcolony.Rule;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Steps the meadow with and without a rule that visits every cell, tick by tick in turns, so that both see the same machine. */
public class Visiting extends Meadow {
    /** Reads each cell, and reads and writes its variable. It leaves the run as it is, so both worlds have the same cells. */
    private static final Rule WEAR = tick -> {
        for (Cell cell : tick.cells()) {
            tick.setVariable(cell, "wear", cell.variable("wear") + cell.health());
        }
    };

    /** Sums over the ticks. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Costs {
        public long plainNanos;
        public long ruledNanos;
        public long plainBytes;
        public long ruledBytes;
        public long visits;
        public long births;
    }

    private @Nullable World plain;
    private @Nullable World ruled;

    @Setup(Level.Iteration)
    public void start() {
        plain = startedWorld();
        ruled = World.builder(Scenarios.meadow(side))
                .cellVariable("wear", 0)
                .rule("wear", WEAR)
                .build();
        ruled.advance(START_SECONDS);
    }

    @Benchmark
    public void run(Costs costs) {
        World without = requireNonNull(plain);
        World with = requireNonNull(ruled);
        Work plainWork = new Work();
        Work ruledWork = new Work();
        costs.plainNanos = 0;
        costs.ruledNanos = 0;
        long birthsBefore = births(with);
        while (without.seconds() < END_SECONDS) {
            costs.plainNanos += step(without, plainWork);
            costs.ruledNanos += step(with, ruledWork);
        }
        if (plainWork.cellSteps != ruledWork.cellSteps) {
            throw new IllegalStateException("the rule has changed the run");
        }
        costs.plainBytes = plainWork.bytes;
        costs.ruledBytes = ruledWork.bytes;
        costs.visits = ruledWork.cellSteps;
        costs.births = births(with) - birthsBefore;
    }

    private static long step(World world, Work work) {
        work.startTick();
        long start = System.nanoTime();
        world.step();
        long nanos = System.nanoTime() - start;
        work.endTick(world.population());
        return nanos;
    }

    private static long births(World world) {
        return world.colonies().stream().mapToLong(Colony::births).sum();
    }
}

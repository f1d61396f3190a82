package org.cellcolony.benchmarks;

import java.util.concurrent.TimeUnit;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** What the benchmarks share. An iteration is one whole run, since the cost of a tick changes as the meadow grows. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Measurement(iterations = 1)
@Fork(
        value = 1,
        jvmArgsAppend = {"-Xms2g", "-Xmx2g"})
public abstract class Meadow {
    static final double START_SECONDS = 5;
    static final double END_SECONDS = 65;

    @Param({"10", "32", "100"})
    public int side;

    Scenario scenario() {
        return Scenarios.meadow(side);
    }

    /** The meadow at the moment when measuring starts. */
    World startedWorld() {
        World world = World.of(scenario());
        world.advance(START_SECONDS);
        return world;
    }
}

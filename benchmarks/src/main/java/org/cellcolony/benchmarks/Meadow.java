package org.cellcolony.benchmarks;

import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.openjdk.jmh.annotations.Param;

/** A benchmark on the meadow. */
public abstract class Meadow extends Timed {
    @Param({"10", "32", "100"})
    public int side;

    /** The meadow at the moment when measuring starts. */
    World startedWorld() {
        World world = World.of(Scenarios.meadow(side));
        world.advance(START_SECONDS);
        return world;
    }
}

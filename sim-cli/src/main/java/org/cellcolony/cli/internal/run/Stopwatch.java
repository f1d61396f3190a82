package org.cellcolony.cli.internal.run;

import java.util.Locale;
import org.cellcolony.World;

/** Times a run by the wall clock. */
final class Stopwatch {
    private final World world;
    private final long startNanos = System.nanoTime();
    private final long startCellSteps;

    Stopwatch(World world) {
        this.world = world;
        startCellSteps = world.cellSteps();
    }

    String describe() {
        return String.format(
                Locale.ROOT,
                "Ran %,d cell-steps in %.2f s.",
                world.cellSteps() - startCellSteps,
                (System.nanoTime() - startNanos) / 1e9);
    }
}

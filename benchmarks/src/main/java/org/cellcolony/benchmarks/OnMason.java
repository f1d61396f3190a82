package org.cellcolony.benchmarks;

import static java.util.Objects.requireNonNull;

import org.cellcolony.benchmarks.mason.MasonMeadow;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/** The meadow's rules, policy and collisions on MASON. */
public class OnMason extends Meadow {
    /** By then the first cells have split, so all the code has run. */
    static final double TRIAL_END_SECONDS = 15;

    @Param("40")
    public int contactGrid;

    @Param("150")
    public int sightGrid;

    @Param("65")
    public double endSeconds;

    private @Nullable MasonMeadow model;
    private double stopSeconds;

    @Setup(Level.Iteration)
    public void start(IterationParams iteration) {
        stopSeconds = iteration.getType() == IterationType.WARMUP ? TRIAL_END_SECONDS : endSeconds;
        model = new MasonMeadow(1, side, contactGrid, sightGrid);
        model.start();
        while (model.seconds() < START_SECONDS) {
            model.step();
        }
    }

    @Benchmark
    public void run(Work work) {
        MasonMeadow meadow = requireNonNull(model);
        while (meadow.seconds() < stopSeconds) {
            work.startTick();
            meadow.step();
            work.endTick(meadow.population());
        }
    }
}

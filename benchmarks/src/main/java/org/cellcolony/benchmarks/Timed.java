package org.cellcolony.benchmarks;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** What the benchmarks share. An iteration is one whole run, since the cost of a tick changes as a world grows. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Measurement(iterations = 1)
@Fork(1)
public abstract class Timed {
    static final double START_SECONDS = 5;
    /** The end of the short window, for what is too costly to run to {@link #END_SECONDS}. */
    static final double EARLY_SECONDS = 25;

    static final double END_SECONDS = 65;
}

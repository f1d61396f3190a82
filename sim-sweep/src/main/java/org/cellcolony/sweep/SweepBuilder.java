package org.cellcolony.sweep;

import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.cellcolony.internal.document.Range;

/**
 * Sets up a sweep. Start from {@link Sweep#builder}.
 *
 * @since 0.2.0
 */
public final class SweepBuilder {
    final SweepPlan plan;
    int threads = Runtime.getRuntime().availableProcessors();
    Optional<String> master = Optional.empty();
    Optional<Duration> runTimeout = Optional.empty();
    boolean allowsCode;
    LongConsumer onProgress = finished -> {};
    Consumer<String> onWarning =
            message -> System.getLogger(Sweep.class.getName()).log(System.Logger.Level.WARNING, message);
    BooleanSupplier stop = () -> false;

    SweepBuilder(SweepPlan plan) {
        this.plan = plan;
    }

    private SweepBuilder(SweepBuilder other) {
        plan = other.plan;
        threads = other.threads;
        master = other.master;
        runTimeout = other.runTimeout;
        allowsCode = other.allowsCode;
        onProgress = other.onProgress;
        onWarning = other.onWarning;
        stop = other.stop;
    }

    /** How many runs go side by side. */
    public SweepBuilder threads(int count) {
        threads = Range.THREADS.checkInt("threads", count);
        return this;
    }

    /** Runs on Apache Spark, at a cluster's URL or such as {@code local[2]}. Needs sim-spark on the class path. */
    public SweepBuilder spark(String master) {
        this.master = Optional.of(master);
        return this;
    }

    /** Gives up a run after this long on the wall clock, and abandons its thread. */
    public SweepBuilder runTimeout(Duration timeout) {
        Range.of(0.001, 1e9).check("runTimeout", (double) timeout.toMillis() / 1000);
        runTimeout = Optional.of(timeout);
        return this;
    }

    /** Whether the {@link SweepPlan#code code} that the plan names may run. By default it is refused. */
    public SweepBuilder allowCode(boolean allowed) {
        allowsCode = allowed;
        return this;
    }

    /** Reports the number of finished runs, at the start and after each run, from one thread at a time. */
    public SweepBuilder onProgress(LongConsumer listener) {
        onProgress = listener;
        return this;
    }

    /**
     * Is told, before any run, of runs from older rules in the folder, of invalid points, of many points that share a few seeds, and of the {@linkplain
     * org.cellcolony.WorldView#warnings() worlds' warnings}. Afterward it is told of kept files that are
     * missing or changed their rows. By default, they go to {@link System.Logger}.
     */
    public SweepBuilder onWarning(Consumer<String> listener) {
        onWarning = listener;
        return this;
    }

    /** Ends the sweep early once this is true. Any thread may ask it. The finished runs are kept. */
    public SweepBuilder stopWhen(BooleanSupplier condition) {
        stop = condition;
        return this;
    }

    /** Builds a sweep that is ready to run. The builder can be used again. */
    public Sweep build() {
        return new Sweep(new SweepBuilder(this));
    }
}

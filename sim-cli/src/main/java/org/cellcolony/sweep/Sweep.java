package org.cellcolony.sweep;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import org.cellcolony.World;
import org.cellcolony.cli.internal.Output;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.Cluster;
import org.cellcolony.sweep.internal.Job;
import org.cellcolony.sweep.internal.Ledger;
import org.cellcolony.sweep.internal.Probe;
import org.cellcolony.sweep.internal.Runner;
import org.cellcolony.sweep.internal.SweepFolder;
import org.cellcolony.sweep.internal.Tables;
import org.cellcolony.sweep.internal.Threads;

/**
 * Runs a plan into a folder. The tables are the same on any number of threads, on Spark, and after any crash.
 *
 * <pre>{@code
 * SweepResult result = Sweep.of(SweepPlan.load(Path.of("plan.yaml"))).run(Path.of("results"));
 * }</pre>
 */
public final class Sweep {
    /** Few enough that a sweep starts at once. */
    private static final int PROBED_POINTS = 32;

    private final SweepPlan plan;
    private int threads = Runtime.getRuntime().availableProcessors();
    private Optional<String> master = Optional.empty();
    private Optional<Duration> runTimeout = Optional.empty();
    private boolean allowsCode;
    private LongConsumer onProgress = finished -> {};
    private BooleanSupplier stop = () -> false;

    private Sweep(SweepPlan plan) {
        this.plan = plan;
    }

    /** A sweep on all the cores of this machine. */
    public static Sweep of(SweepPlan plan) {
        return new Sweep(plan);
    }

    /** How many runs go side by side. */
    public Sweep threads(int count) {
        threads = (int) Range.whole(1, 1024).check("threads", count);
        return this;
    }

    /** Runs on Apache Spark, at a cluster's URL or such as {@code local[2]}. Needs sim-spark on the class path. */
    public Sweep spark(String master) {
        this.master = Optional.of(master);
        return this;
    }

    /** Gives up a run after this long on the wall clock, and abandons its thread. */
    public Sweep runTimeout(Duration timeout) {
        Range.of(0.001, 1e9).check("runTimeout", (double) timeout.toMillis() / 1000);
        runTimeout = Optional.of(timeout);
        return this;
    }

    /** Whether the {@link SweepPlan#code code} that the plan names may run. By default it is refused. */
    public Sweep allowCode(boolean allowed) {
        allowsCode = allowed;
        return this;
    }

    /** Reports the number of finished runs, at the start and after each run, from one thread at a time. */
    public Sweep onProgress(LongConsumer listener) {
        onProgress = listener;
        return this;
    }

    /** Ends the sweep early once this is true. Any thread may ask it. The finished runs are kept. */
    public Sweep stopWhen(BooleanSupplier condition) {
        stop = condition;
        return this;
    }

    /**
     * Does the runs that the folder lacks, and then writes its tables and report.
     *
     * @throws InvalidInputException if the plan is faulty, or the folder is in use or holds another sweep
     * @throws UncheckedIOException if a file cannot be written; the finished runs are kept
     */
    public SweepResult run(Path folder) {
        Job job = permittedJob();
        Probe.check(job, PROBED_POINTS);
        Optional<Cluster> cluster = master.map(unused -> findCluster());
        try (Runner runner = new Runner(job.portable());
                SweepFolder files = SweepFolder.open(folder)) {
            files.claim(job);
            try (Ledger ledger = new Ledger(files.journal(), plan.runs(), stop, onProgress)) {
                ledger.reportProgress();
                if (cluster.isPresent() && ledger.remaining() > 0) {
                    cluster.get().run(master.orElseThrow(), job, ledger);
                } else {
                    Threads.run(threads, runner, ledger);
                }
                SweepResult result = new SweepResult(ledger);
                if (result.isComplete()) {
                    Tables.write(job, ledger, files);
                }
                return result;
            }
        } catch (IOException e) {
            throw Output.failure(folder, e);
        }
    }

    /**
     * Whether a folder already holds this sweep, in part or whole. Nothing is written.
     *
     * @throws InvalidInputException if it holds another, naming what differs
     */
    public boolean isStartedIn(Path folder) {
        return SweepFolder.holds(folder, plan.job(runTimeout));
    }

    /**
     * Compiles and loads the plan's code, and runs nothing.
     *
     * @throws InvalidInputException if it is not allowed, or is faulty
     */
    public void checkCode() {
        new Runner(permittedJob()).close();
    }

    /** The world of one run at tick 0, to repeat that row alone. */
    public World world(long run) {
        Range.whole(0, (double) (plan.runs() - 1)).check("run", (double) run);
        try (Runner runner = new Runner(permittedJob())) {
            return runner.world(run);
        }
    }

    private Job permittedJob() {
        if (!allowsCode && !plan.code().isEmpty()) {
            throw new InvalidInputException("the plan plays the code "
                    + Words.quote(plan.code().get(0)) + "; add --allow-code, or allowCode(true), if you trust it");
        }
        return plan.job(runTimeout);
    }

    private static Cluster findCluster() {
        return ServiceLoader.load(Cluster.class, Sweep.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(
                        "Spark is not on the class path; use ./colony, or spark-submit with colony-spark.jar"));
    }
}

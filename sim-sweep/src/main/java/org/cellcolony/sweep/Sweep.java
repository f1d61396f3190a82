package org.cellcolony.sweep;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.cellcolony.World;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.TextOutput;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.Cluster;
import org.cellcolony.sweep.internal.Job;
import org.cellcolony.sweep.internal.PointCheck;
import org.cellcolony.sweep.internal.plan.SeedWarning;
import org.cellcolony.sweep.internal.report.Tables;
import org.cellcolony.sweep.internal.running.Runner;
import org.cellcolony.sweep.internal.storage.BatchFolder;
import org.cellcolony.sweep.internal.storage.SweepManifest;
import org.cellcolony.sweep.internal.storage.SweepRuns;

/**
 * Runs a plan into a folder. The tables are the same on any number of threads, on Spark, and after any crash.
 *
 * <pre>{@code
 * SweepResult result = Sweep.builder(SweepPlan.load(Path.of("plan.yaml"))).build().run(Path.of("results"));
 * }</pre>
 */
public final class Sweep {
    /** Few enough that a sweep starts at once. */
    private static final int PROBED_POINTS = 32;

    private final SweepBuilder settings;

    Sweep(SweepBuilder settings) {
        this.settings = settings;
    }

    /**
     * Starts a sweep, by default on all the cores of this machine.
     *
     * @since 0.2.0
     */
    public static SweepBuilder builder(SweepPlan plan) {
        return new SweepBuilder(plan);
    }

    /** The same as {@code builder(plan).build()}. Its settings can be given afterward, by this class's own methods. */
    public static Sweep of(SweepPlan plan) {
        return builder(plan).build();
    }

    /** As {@link SweepBuilder#threads(int)}, but on this sweep. */
    public Sweep threads(int count) {
        settings.threads(count);
        return this;
    }

    /** As {@link SweepBuilder#spark}, but on this sweep. */
    public Sweep spark(String master) {
        settings.spark(master);
        return this;
    }

    /** As {@link SweepBuilder#runTimeout(Duration)}, but on this sweep. */
    public Sweep runTimeout(Duration timeout) {
        settings.runTimeout(timeout);
        return this;
    }

    /** As {@link SweepBuilder#allowCode}, but on this sweep. */
    public Sweep allowCode(boolean allowed) {
        settings.allowCode(allowed);
        return this;
    }

    /** As {@link SweepBuilder#onProgress(LongConsumer)}, but on this sweep. */
    public Sweep onProgress(LongConsumer listener) {
        settings.onProgress(listener);
        return this;
    }

    /** As {@link SweepBuilder#stopWhen}, but on this sweep. */
    public Sweep stopWhen(BooleanSupplier condition) {
        settings.stopWhen(condition);
        return this;
    }

    /**
     * Does the runs that the folder lacks, and then writes its tables and report. Runs from older rules are kept, with a
     * {@linkplain SweepBuilder#onWarning warning}.
     *
     * @throws InvalidInputException if the plan is faulty, or the folder is in use or holds another sweep
     * @throws UncheckedIOException if a file cannot be written; the finished runs are kept
     */
    public SweepResult run(Path folder) {
        Job job = permittedJob();
        checkFitsCluster(job);
        checkOverlaps(() -> isStartedIn(folder)).forEach(settings.onWarning);
        PointCheck.check(job, PROBED_POINTS).forEach(settings.onWarning);
        SeedWarning.of(job.plan()).ifPresent(settings.onWarning);
        // Spark's driver may have no room for a world.
        if (settings.master.isEmpty()) {
            PointCheck.worldWarnings(job).forEach(settings.onWarning);
        }
        Optional<Cluster> cluster = settings.master.map(unused -> Cluster.installed());
        try (Runner runner = new Runner(job.portable());
                BatchFolder files = BatchFolder.open(folder, "sweep")) {
            files.claim(new SweepManifest(job));
            try (SweepRuns finished = new SweepRuns(files, job, settings.stop, settings.onProgress)) {
                finished.older().warning(folder).ifPresent(settings.onWarning);
                finished.reportProgress();
                if (cluster.isPresent() && finished.remaining() > 0) {
                    cluster.get().run(settings.master.orElseThrow(), job, finished);
                } else {
                    runner.runAll(finished, settings.threads);
                }
                finished.warningsOfKeptFiles().forEach(settings.onWarning);
                SweepResult result = new SweepResult(finished, folder, job);
                if (result.isComplete()) {
                    Tables.write(job, finished, files);
                }
                return result;
            }
        } catch (IOException e) {
            throw TextOutput.failure(folder, e);
        }
    }

    /**
     * As {@link SweepPlan#check()}, but accepts all that {@link #run} would go on with in this folder. Nothing is written.
     *
     * @since 0.2.0
     */
    public List<String> check(Path folder) {
        return Stream.concat(checkOverlaps(() -> isStartedIn(folder)).stream(), checkPoints().stream())
                .toList();
    }

    /**
     * As {@link SweepPlan#check()}. If code is allowed, it also holds each point's parameters against the rules.
     *
     * @since 0.2.0
     */
    public List<String> check() {
        settings.plan.checkOverlaps();
        return checkPoints();
    }

    private List<String> checkPoints() {
        return SweepPlan.checkPoints(settings.allowsCode ? permittedJob() : settings.plan.job(settings.runTimeout));
    }

    /**
     * Whether a folder already holds this sweep, in part or whole. Nothing is written.
     *
     * @throws InvalidInputException if it holds another, naming what differs
     */
    public boolean isStartedIn(Path folder) {
        return BatchFolder.holds(folder, new SweepManifest(settings.plan.job(settings.runTimeout)));
    }

    /**
     * Compiles and loads the plan's code, and runs nothing.
     *
     * @throws InvalidInputException if it is not allowed, or is faulty
     */
    public void checkCode() {
        Job job = permittedJob();
        new Runner(job).close();
        PointCheck.check(job, PROBED_POINTS);
    }

    /** The world of one run at tick 0, to repeat that row alone. Varied keys that overlap get a warning. */
    public World world(long run) {
        Range.whole(0, (double) (settings.plan.runs() - 1)).check("run", (double) run);
        checkOverlaps(() -> true).forEach(settings.onWarning);
        try (Runner runner = new Runner(permittedJob())) {
            return runner.world(run);
        }
    }

    /** Returns warnings for work that release 0.1.0 may have begun: it ran such plans, and that work has to go on. */
    private List<String> checkOverlaps(BooleanSupplier mayGoOn) {
        try {
            settings.plan.checkOverlaps();
            return List.of();
        } catch (InvalidInputException overlaps) {
            if (!mayGoOn.getAsBoolean()) {
                throw overlaps;
            }
            return overlaps.problems().stream()
                    .map(problem -> "the tables may name values that no run had: " + problem)
                    .toList();
        }
    }

    private Job permittedJob() {
        if (!settings.allowsCode && !settings.plan.code().isEmpty()) {
            throw new InvalidInputException("the plan plays the code "
                    + Words.quote(settings.plan.code().get(0))
                    + "; add --allow-code, or allowCode(true), if you trust it");
        }
        return settings.plan.job(settings.runTimeout).runningCode();
    }

    private void checkFitsCluster(Job job) {
        Set<String> objects = job.scenario().handedIn().keySet();
        if (settings.master.isPresent() && !objects.isEmpty()) {
            throw Cluster.cannotSend(objects.iterator().next());
        }
    }
}

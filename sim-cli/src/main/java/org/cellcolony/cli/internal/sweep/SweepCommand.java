package org.cellcolony.cli.internal.sweep;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.cellcolony.World;
import org.cellcolony.cli.internal.options.Arguments;
import org.cellcolony.cli.internal.options.CodeOption;
import org.cellcolony.cli.internal.options.CoresOption;
import org.cellcolony.cli.internal.output.Failures;
import org.cellcolony.cli.internal.output.Interruption;
import org.cellcolony.cli.internal.output.Outputs;
import org.cellcolony.cli.internal.output.Progress;
import org.cellcolony.cli.internal.run.RunOptions;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.error.SimulationException;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Range;
import org.cellcolony.sweep.Sweep;
import org.cellcolony.sweep.SweepBuilder;
import org.cellcolony.sweep.SweepPlan;
import org.cellcolony.sweep.SweepResult;
import org.cellcolony.sweep.internal.storage.BatchFolder;
import org.cellcolony.sweep.internal.storage.OlderRuns;
import org.cellcolony.sweep.internal.storage.StoredRun;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "sweep",
        description = "Run a plan of many runs into a folder. The same command again resumes it.",
        footer = {
            "",
            "A plan (YAML or JSON):",
            "  scenario: duel",
            "  replicates: 20",
            "  vary:",
            "    colonies.red.traits.speed: {min: 50, max: 90, step: 10}",
            "    colonies.red.policy: [classic, forager]",
            "",
            "Examples:",
            "  colony sweep plan.yaml --out results",
            "  colony sweep plan.yaml --out results --rerun 17 --replay run17.html"
        })
public final class SweepCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "PLAN", description = "A YAML or JSON file.")
    String planFile = "";

    @Option(names = "--out", paramLabel = "DIR", description = "The folder of the results.")
    @Nullable
    String out;

    @Mixin
    CoresOption cores = new CoresOption();

    @Option(
            names = "--spark",
            paramLabel = "MASTER",
            description = "Run on Apache Spark: a cluster's URL, or local[2].")
    @Nullable
    String spark;

    @Option(
            names = "--run-timeout",
            paramLabel = "S",
            description = "Give up a run after this many seconds on the wall clock.")
    @Nullable
    String runTimeout;

    @Mixin
    CodeOption code = new CodeOption();

    @Option(names = "--dry-run", description = "Check the plan and print its size, but run nothing.")
    boolean dryRun;

    @Option(
            names = "--rerun",
            paramLabel = "RUN",
            description =
                    "Repeat one row alone, as 'colony run' would, and check its hash against --out. The flags below go with it.")
    @Nullable
    String rerun;

    @Mixin
    RunOptions options = new RunOptions();

    @Override
    public Integer call() {
        try (Outputs outputs = new Outputs()) {
            return sweep(outputs);
        }
    }

    private int sweep(Outputs outputs) {
        SweepPlan plan = SweepPlan.load(InputFiles.path(planFile));
        SweepBuilder builder = builder(plan);
        Sweep sweep = builder.build();
        Optional<Path> folder = Optional.ofNullable(out).map(InputFiles::path);
        if (rerun == null && options.asksForMoreThanTheResult()) {
            throw new InvalidInputException(
                    "a replay, a snapshot, a profile, a trace or a table of one run needs --rerun RUN");
        }
        folder.ifPresent(path -> outputs.addFolder(BatchFolder.files(path), rerun == null));
        if (dryRun) {
            folder.filter(sweep::isStartedIn)
                    .flatMap(path -> OlderRuns.in(path).warning(path))
                    .ifPresent(options::warn);
            List<String> warnings = folder.map(sweep::check).orElseGet(sweep::check);
            options.out().print(SweepText.check(planFile, plan, warnings, code.isAllowed()));
            return 0;
        }
        if (rerun != null) {
            long run = (long) Arguments.number("--rerun", rerun, Range.whole(0, (double) (plan.runs() - 1)));
            return repeat(sweep, run, folder, outputs);
        }
        return run(
                builder,
                plan,
                folder.orElseThrow(() -> new InvalidInputException("name the folder of the results with --out DIR")));
    }

    private SweepBuilder builder(SweepPlan plan) {
        SweepBuilder builder = Sweep.builder(plan);
        if (spark != null) {
            builder.spark(spark);
        }
        if (runTimeout != null) {
            double seconds = Arguments.number("--run-timeout", runTimeout, Range.of(0.001, 1e9));
            builder.runTimeout(Duration.ofMillis(Math.round(seconds * 1000)));
        }
        return builder.threads(cores.count()).allowCode(code.isAllowed()).onWarning(options::warn);
    }

    private int repeat(Sweep sweep, long run, Optional<Path> folder, Outputs outputs) {
        if (folder.isPresent() && !sweep.isStartedIn(folder.get())) {
            throw new InvalidInputException(out + ": there is no sweep in this folder");
        }
        Optional<StoredRun> stored = folder.map(path -> new StoredRun(path, run));
        stored.flatMap(StoredRun::warningOfOlderRules).ifPresent(options::warn);
        try (World world = sweep.world(run)) {
            options.printWarnings(world);
            int code = options.run(world, "run " + run, outputs);
            if (code == 0) {
                stored.map(row -> row.compare(world.hash())).ifPresent(options::warn);
            }
            return code;
        } catch (SimulationException failure) {
            stored.flatMap(StoredRun::compareFailure).ifPresent(options::warn);
            throw failure;
        }
    }

    private int run(SweepBuilder builder, SweepPlan plan, Path folder) {
        SweepResult result;
        try (Interruption interruption = new Interruption();
                Progress progress = new Progress(plan.runs(), " runs", options.err())) {
            result = builder.onProgress(finished -> progress.update(finished, () -> ""))
                    .stopWhen(interruption::isRequested)
                    .build()
                    .run(folder);
            if (!result.isComplete()) {
                progress.wipe();
                options.warn("interrupted with " + result + "; the same command goes on from here");
                return Interruption.EXIT_CODE;
            }
        } catch (UncheckedIOException e) {
            throw Failures.ofBatch(e);
        }
        options.out()
                .print(options.printsJson() ? SweepText.json(plan, result) : SweepText.summary(plan, result, folder));
        if (result.ok() < plan.runs()) {
            options.warn("not every run is ok; see the error column of " + folder.resolve("runs.csv")
                    + ", and repeat a row with --rerun RUN");
            return Failures.FAILED_RUN;
        }
        return 0;
    }
}

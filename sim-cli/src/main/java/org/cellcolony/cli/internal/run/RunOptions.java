package org.cellcolony.cli.internal.run;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.cellcolony.Measures;
import org.cellcolony.OrderLog;
import org.cellcolony.Profile;
import org.cellcolony.World;
import org.cellcolony.cli.internal.options.Arguments;
import org.cellcolony.cli.internal.output.Interruption;
import org.cellcolony.cli.internal.output.Outputs;
import org.cellcolony.cli.internal.output.Progress;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.error.SimulationException;
import org.cellcolony.internal.document.Causes;
import org.cellcolony.internal.document.FileUses;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.recording.CellsCsv;
import org.cellcolony.sweep.internal.recording.LineageCsv;
import org.cellcolony.sweep.internal.recording.Recorder;
import org.cellcolony.sweep.internal.recording.Recorders;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags that say what a run puts out, and the run that honours them. */
public final class RunOptions {
    private static final double DEFAULT_CHECKPOINT_SECONDS = 60;

    @Spec(Spec.Target.MIXEE)
    @Nullable
    CommandSpec spec;

    @Option(names = "--json", description = "Print the result as one JSON object, in place of the summary.")
    boolean json;

    @Option(
            names = "--stats",
            paramLabel = "FILE.csv",
            description = "Write a row for each colony and simulated second.")
    @Nullable
    String stats;

    @Option(names = "--cells", paramLabel = "FILE.csv", description = "Write a row for each cell alive at the end.")
    @Nullable
    String cells;

    @Option(
            names = "--fields",
            paramLabel = "FILE.csv",
            description = "Write a row for each square of each field at the end.")
    @Nullable
    String fields;

    @Option(
            names = "--lineage",
            paramLabel = "FILE.csv",
            description = "Write a row for each cell that ever lived: its parent, birth and fate.")
    @Nullable
    String lineage;

    @Option(names = "--replay", paramLabel = "FILE.html", description = "Write a web page that plays the run back.")
    @Nullable
    String replay;

    @Option(
            names = "--save",
            paramLabel = "FILE",
            description = "Write a snapshot for 'resume': at the end, on Ctrl-C, and as a checkpoint on the way.")
    @Nullable
    String save;

    @Option(
            names = "--checkpoint-every",
            paramLabel = "S",
            description = "Seconds on the wall clock between checkpoints. The default is 60.")
    @Nullable
    String checkpointEvery;

    @Option(names = "--profile", description = "Print how long each phase of the tick took, to standard error.")
    boolean printsProfile;

    @Option(
            names = "--trace",
            paramLabel = "CELL",
            description =
                    "Print what the cell with this id saw and chose in each tick. With --json, to standard error.")
    @Nullable
    String trace;

    /** Runs a world to its end and returns the exit code. */
    public int run(World world, String label, Outputs outputs) {
        try (Interruption interruption = new Interruption()) {
            return run(world, label, outputs, interruption);
        }
    }

    /** As {@link #run}, except that {@code --save} may bring the snapshot itself up to date. */
    int resume(World world, Path snapshot, Outputs outputs) {
        if (save != null && FileUses.isSameFile(snapshot, InputFiles.path(save))) {
            outputs.uses().removeInput(snapshot);
        }
        return run(world, snapshot.toString(), outputs);
    }

    public void warn(String message) {
        err().println("colony: " + message);
    }

    public void printWarnings(World world) {
        world.warnings().forEach(warning -> warn("warning: " + warning));
    }

    void warnOfOlderRules(OrderLog log) {
        int rules = log.rulesVersion().orElse(World.rulesVersion());
        if (rules < World.rulesVersion()) {
            warn("the order log was recorded under rules version " + rules + " and is replayed under version "
                    + World.rulesVersion() + ", so the result may differ");
        }
    }

    void warnIfDiverged(World world, OrderLog log) {
        if (log.ticks().equals(OptionalLong.of(world.tick()))) {
            log.hash()
                    .filter(hash -> !hash.equals(world.hash()))
                    .ifPresent(hash -> warn("the log was recorded with hash " + hash
                            + ", so its scenario, seed or policies were not these, or its rules were older"));
        }
    }

    private int run(World world, String label, Outputs outputs, Interruption interruption) {
        // Made first, so that a measure that cannot be loaded costs no run.
        Measures measures = Measures.of(world.scenario());
        History history = new History(world);
        Optional<Checkpoints> checkpoints = checkpoints(world, outputs);
        List<Recorder> wanted = new ArrayList<>(List.of(history));
        checkpoints.ifPresent(wanted::add);
        wanted.addAll(openFiles(world, label, outputs));
        if (trace != null) {
            long id = (long) Arguments.number("--trace", trace, Range.whole(1, 1e15));
            wanted.add(new TracePrinter(world, id, json ? err() : out(), this::warn));
        }
        Recorders recorders = new Recorders(world, wanted);
        TraitMeans means = new TraitMeans(world, measures);

        Optional<Profile> profile =
                printsProfile ? Optional.of(world.startProfile(System::nanoTime)) : Optional.empty();
        Stopwatch stopwatch = new Stopwatch(world);
        if (!stepToEnd(world, recorders, interruption)) {
            checkpoints.ifPresent(Checkpoints::save);
            warn("interrupted at " + Words.of(world.seconds()) + " s"
                    + (save == null ? "" : "; go on with: colony resume " + save));
            return Interruption.EXIT_CODE;
        }
        String timing = stopwatch.describe();
        recorders.finish();
        out().print(json ? ResultJson.of(world, measures) : Summary.of(world, label, history, means, measures));
        out().flush();
        err().println(timing);
        profile.map(ProfileTable::of).ifPresent(err()::print);
        err().flush();
        return 0;
    }

    private List<Recorder> openFiles(World world, String label, Outputs outputs) {
        List<Recorder> files = new ArrayList<>();
        outputs.open("--stats", stats).ifPresent(file -> files.add(new StatsCsv(file, world)));
        outputs.open("--cells", cells).ifPresent(file -> files.add(new CellsCsv(file, world)));
        outputs.open("--fields", fields).ifPresent(file -> files.add(new FieldsCsv(file, world)));
        outputs.open("--lineage", lineage).ifPresent(file -> files.add(new LineageCsv(file, world)));
        outputs.open("--replay", replay).ifPresent(file -> files.add(new ReplayFile(file, world, label, this::warn)));
        return files;
    }

    private Optional<Checkpoints> checkpoints(World world, Outputs outputs) {
        if (save == null && checkpointEvery != null) {
            throw new InvalidInputException("--checkpoint-every needs --save, which names the file");
        }
        double seconds = checkpointEvery == null
                ? DEFAULT_CHECKPOINT_SECONDS
                : Arguments.number("--checkpoint-every", checkpointEvery, Range.SECONDS);
        return outputs.reserve("--save", save).map(file -> new Checkpoints(file, world, seconds));
    }

    /** Returns false if the run was interrupted first. */
    private boolean stepToEnd(World world, Recorders recorders, Interruption interruption) {
        Supplier<String> population = () -> Words.count(world.population(), "cell", "cells");
        try (Progress progress = new Progress((long) Math.ceil(world.scenario().stopSeconds()), " s", err())) {
            recorders.record();
            while (world.stopReason().isEmpty() && !interruption.isRequested()) {
                world.step();
                recorders.record();
                progress.update((long) world.seconds(), population);
            }
            return world.stopReason().isPresent();
        } catch (SimulationException failure) {
            // With no memory left, there is none for a page either.
            if (Causes.shortageBehind(failure) == null) {
                recorders.fail(failure, this::warn);
            }
            throw failure;
        }
    }

    public boolean asksForMoreThanTheResult() {
        return printsProfile
                || Stream.of(stats, cells, fields, lineage, replay, save, trace).anyMatch(Objects::nonNull);
    }

    public boolean printsJson() {
        return json;
    }

    public PrintWriter out() {
        return requireNonNull(spec).commandLine().getOut();
    }

    public PrintWriter err() {
        return requireNonNull(spec).commandLine().getErr();
    }
}

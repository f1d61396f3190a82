package org.cellcolony.cli;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.cellcolony.World;
import org.cellcolony.internal.document.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags that say what a run puts out, and the run that honours them. */
final class RunOptions {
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

    /** Runs a world to its end and returns the exit code. No output may replace one of the inputs. */
    int run(World world, String label, List<Path> inputs) {
        PrintWriter out = requireNonNull(spec).commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        History history = new History(world);
        try (Interruption interruption = new Interruption();
                Outputs outputs = new Outputs(inputs)) {
            List<Recorder> recorders = new ArrayList<>(List.of(history));
            outputs.open("--stats", stats).ifPresent(file -> recorders.add(new StatsCsv(file, world)));
            outputs.open("--cells", cells).ifPresent(file -> recorders.add(new CellsCsv(file, world)));

            Stopwatch stopwatch = new Stopwatch(world);
            if (!stepToEnd(world, recorders, interruption, err)) {
                err.println("colony: interrupted at " + Words.of(world.seconds()) + " s");
                return Interruption.EXIT_CODE;
            }
            String timing = stopwatch.describe();
            recorders.forEach(Recorder::finish);
            out.print(json ? ResultJson.of(world) : Summary.of(world, label, history));
            out.flush();
            err.println(timing);
            return 0;
        }
    }

    /** Returns false if the run was interrupted first. */
    private static boolean stepToEnd(
            World world, List<Recorder> recorders, Interruption interruption, PrintWriter err) {
        try (Progress progress = new Progress(world, err)) {
            recorders.forEach(Recorder::record);
            while (world.stopReason().isEmpty() && !interruption.isRequested()) {
                world.step();
                recorders.forEach(Recorder::record);
                progress.update();
            }
            return world.stopReason().isPresent();
        }
    }
}

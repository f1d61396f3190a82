package org.cellcolony.sweep;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.cellcolony.Scenario;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.UnbarredRows;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.sweep.internal.Job;
import org.cellcolony.sweep.internal.PointCheck;
import org.cellcolony.sweep.internal.WholeKeys;
import org.cellcolony.sweep.internal.plan.JobFiles;
import org.cellcolony.sweep.internal.plan.KeyOverlaps;
import org.cellcolony.sweep.internal.plan.Plan;
import org.cellcolony.sweep.internal.plan.PlanReader;
import org.cellcolony.sweep.internal.plan.SeedWarning;

/** A scenario, the values to try in it, and how often. Immutable. A run's number is replicate × points + point. */
public final class SweepPlan {
    private final Plan plan;
    private final Scenario scenario;
    private final Map<String, byte[]> files;

    SweepPlan(Plan plan, Path folder, Scenario scenario, Path scenarioFolder) {
        this.scenario = scenario;
        files = JobFiles.read(plan, folder, scenario, scenarioFolder);
        this.plan = WholeKeys.stepped(new Job(plan, scenario, files, Optional.empty()));
    }

    /** Starts a plan for a scenario. Paths in it start at the working folder. */
    public static SweepPlanBuilder builder(Scenario scenario) {
        return new SweepPlanBuilder(scenario);
    }

    /**
     * Reads a YAML or JSON file, and the files that it names. No code is run.
     *
     * @throws InvalidInputException with all the problems that it finds
     */
    public static SweepPlan load(Path file) {
        return of(UnbarredRows.read(file), folderOf(file));
    }

    /** As {@link #load}, from text. Paths in it start at the working folder. */
    public static SweepPlan parse(String text) {
        return of(UnbarredRows.parse(text, "plan"), Path.of(""));
    }

    private static SweepPlan of(Node document, Path folder) {
        Plan plan = PlanReader.read(document);
        Optional<Scenario> builtIn = Scenarios.find(plan.scenario());
        if (builtIn.isPresent()) {
            return new SweepPlan(plan, folder, builtIn.get(), folder);
        }
        Path file = folder.resolve(InputFiles.path(plan.scenario()));
        if (!Files.isRegularFile(file)) {
            throw Problems.fatal(
                    ((Node.Mapping) document)
                            .entries()
                            .getOrDefault("scenario", document)
                            .origin(),
                    "scenario",
                    Words.quote(plan.scenario()) + " is neither a file beside the plan nor a built-in scenario; "
                            + Words.suggest(plan.scenario(), Scenarios.names()));
        }
        return new SweepPlan(plan, folder, Scenario.load(file), folderOf(file));
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.getParent(), Path.of(""));
    }

    /** The combinations of values. */
    public long points() {
        return plan.design().points();
    }

    /** The runs at each point. Unless seeds are independent, replicate k has the same seed at every point. */
    public long replicates() {
        return plan.design().replicates();
    }

    /** Points times replicates. */
    public long runs() {
        return plan.design().runs();
    }

    /** The source files and jars that some run uses. They run only with {@link SweepBuilder#allowCode}. */
    public List<String> code() {
        return files.keySet().stream()
                .filter(name -> PolicySpec.of(name).namesCode())
                .toList();
    }

    /**
     * Tries the values of up to 2,000 points, runs nothing, and returns warnings about the invalid ones. It adds the
     * {@linkplain org.cellcolony.WorldView#warnings() warnings of the worlds} of up to 32 points, and one where many points
     * share a few seeds.
     *
     * @throws InvalidInputException if all have one problem, such as a misspelt key, or two varied keys set one value
     */
    public List<String> check() {
        checkOverlaps();
        return checkPoints(job(Optional.empty()));
    }

    static List<String> checkPoints(Job job) {
        return Stream.of(
                        SeedWarning.of(job.plan()).stream().toList(),
                        PointCheck.check(job, 2000),
                        PointCheck.worldWarnings(job))
                .flatMap(List::stream)
                .toList();
    }

    void checkOverlaps() {
        KeyOverlaps.check(plan, scenario);
    }

    Job job(Optional<Duration> runTimeout) {
        return new Job(plan, scenario, files, runTimeout);
    }
}

package org.cellcolony.examples.studies;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.sweep.Sweep;
import org.cellcolony.sweep.SweepPlan;
import org.cellcolony.sweep.SweepResult;
import org.cellcolony.sweep.SweepRow;

/** Runs a study's plan as a sweep, and prints its figures beside the theory's. */
public final class Studies {
    /** By the name of its plan, what a study makes of each point. */
    private static final Map<String, Function<PointRuns, List<Figure>>> FIGURES = Map.ofEntries(
            Map.entry("puff", FieldStudies::puff),
            Map.entry("chemostat", FieldStudies::chemostat),
            Map.entry("competition", FieldStudies::competition),
            Map.entry("survival", ChanceStudies::survival),
            Map.entry("drift", ChanceStudies::drift),
            Map.entry("evolution", ChanceStudies::evolution),
            Map.entry("predators", FoodChainStudies::predators),
            Map.entry("ring", FoodChainStudies::ring),
            Map.entry("chemotaxis", MovementStudies::chemotaxis),
            Map.entry("bridges", MovementStudies::bridges),
            Map.entry("equal-bridges", MovementStudies::equalBridges));

    private Studies() {}

    public static List<String> names() {
        return FIGURES.keySet().stream().sorted().toList();
    }

    /** Takes one of the {@link #names}. It is run from the root of the repository. */
    public static void main(String[] args) {
        Path results = Path.of("results", "studies", args[0]);
        List<Figure> figures = run(args[0], Path.of("examples", "studies"), results);
        System.out.println("| | Theory | Ours |\n|---|--:|--:|");
        figures.forEach(figure -> System.out.println(figure.toRow()));
        System.out.println("\nThe tables and report.html are in " + results);
    }

    static List<Figure> run(String name, Path plans, Path results) {
        SweepResult result =
                Sweep.of(SweepPlan.load(plans.resolve(name + ".plan.yaml"))).run(results);
        List<SweepRow> rows = result.rows();
        if (!rows.stream().allMatch(SweepRow::isOk)) {
            throw new InvalidInputException(
                    "not all runs reached their end (" + result + "); see " + results.resolve("runs.csv"));
        }
        return PointRuns.of(rows).stream()
                .map(requireNonNull(FIGURES.get(name)))
                .flatMap(List::stream)
                .toList();
    }
}

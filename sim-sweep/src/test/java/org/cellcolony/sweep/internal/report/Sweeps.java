package org.cellcolony.sweep.internal.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.LongFunction;
import java.util.function.LongToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.Scenario;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.OutputFile;
import org.cellcolony.internal.document.TextOutput;
import org.cellcolony.rules.StopReason;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.plan.Axis;
import org.cellcolony.sweep.internal.plan.Design;
import org.cellcolony.sweep.internal.plan.Plan;
import org.cellcolony.sweep.internal.plan.PlanReader;
import org.cellcolony.sweep.internal.storage.Results;

/** Made-up results of two colonies, whose figures can be worked out on paper. */
final class Sweeps {
    static final List<String> COLONIES = List.of("red", "blue");

    private static final Scenario DUEL = Scenarios.duel();

    private Sweeps() {}

    static Axis listed(String key, Object... values) {
        return new Axis.Listed(key, Stream.of(values).map(Node::of).toList());
    }

    static Design grid(long replicates, Axis... axes) {
        return new Design(
                1,
                replicates,
                List.of(axes),
                Optional.empty(),
                Design.Seeds.PAIRED,
                IntStream.range(0, axes.length).boxed().toList());
    }

    /** From the keys of a plan, other than its scenario. */
    static Design design(String keys) {
        return PlanReader.read(DocumentParser.parse("scenario: duel\n" + keys, "plan"))
                .design();
    }

    /** The values of a run's point, which are all numbers. */
    static double[] numbersOf(Design design, long run) {
        return design.valuesAt(design.pointOf(run)).stream()
                .mapToDouble(value -> Double.parseDouble(Axis.label(value)))
                .toArray();
    }

    static Results results(Design design, LongFunction<Row> rows) {
        return results("trial", design, COLONIES, measures("speed"), rows);
    }

    static Results results(
            String name, Design design, List<String> colonies, Results.MeasureNames measures, LongFunction<Row> rows) {
        return new Results(
                new Plan(name, "duel", design, Map.of(), OptionalDouble.of(1), List.of(), List.of(), false),
                DUEL,
                colonies,
                measures,
                new Results.Outcomes(Set.copyOf(colonies), List.of(StopReason.TIME), colonies.size() > 1, false),
                rows);
    }

    /** Runs with no colony, whose only measure besides their seconds is {@code measure.y}. NaN makes a run fail. */
    static Results measuring(Design design, LongToDoubleFunction values) {
        return results(
                "", design, List.of(), new Results.MeasureNames(List.of("measure.y"), List.of(), List.of()), run -> {
                    double value = values.applyAsDouble(run);
                    Row.Moment last = new Row.Moment(1, 1, Map.of("measure.y", value), Map.of());
                    return Double.isNaN(value)
                            ? unfinished(run, Row.Status.FAILED, "no")
                            : new Row(run, 1, Row.Status.OK, "", 1, new Row.End("0", "time", "", last), List.of());
                });
    }

    /** Normal noise that the run's seed alone decides. */
    static double luckOf(Design design, long run) {
        return new SplittableRandom(design.seedOf(run)).nextGaussian();
    }

    static ReportFigures figures(Results results) {
        return ReportFigures.of(results, SobolIndices.of(results));
    }

    /** A run with red's population at each second. Blue always has 5 cells, and red's mean speed is ten times its own. */
    static Row ok(long run, long... reds) {
        return ok(run, COLONIES, reds);
    }

    static Row ok(long run, List<String> names, long... reds) {
        List<Row.Moment> series = IntStream.range(0, reds.length)
                .mapToObj(second ->
                        new Row.Moment(20L * second, second, Map.of("food", 0.1), colonies(names, reds[second])))
                .toList();
        Row.Moment last = series.get(reds.length - 1);
        long red = reds[reds.length - 1];
        String winner = red == 5 ? "" : names.get(red > 5 ? 0 : 1);
        return new Row(run, 1, Row.Status.OK, "", last.tick(), new Row.End("0", "time", winner, last), series);
    }

    static Row unfinished(long run, Row.Status status, String error) {
        return new Row(run, 1, status, error, 0, null, List.of());
    }

    static Path write(Path path, Results results, BiConsumer<Results, TextOutput> writer) throws IOException {
        TextOutput output = new TextOutput(path, OutputFile.create(path));
        writer.accept(results, output);
        output.commit();
        return path;
    }

    static Results.MeasureNames measures(String... traits) {
        return new Results.MeasureNames(
                List.of("food"),
                List.of("population", "births", "meals", "starved", "aged", "killed"),
                Stream.of(traits).map(trait -> "mean." + trait).toList());
    }

    private static Map<String, Map<String, Double>> colonies(List<String> names, long red) {
        Map<String, Map<String, Double>> colonies = new LinkedHashMap<>();
        colonies.put(names.get(0), values((double) red));
        colonies.put(names.get(1), values(5));
        return colonies;
    }

    private static Map<String, Double> values(double population) {
        Map<String, Double> values = new HashMap<>(Map.of(
                "population", population, "births", 1.0, "meals", 2.0, "starved", 3.0, "aged", 4.0, "killed", 6.0));
        if (population > 0) {
            values.put("mean.speed", 10 * population);
        }
        return values;
    }
}

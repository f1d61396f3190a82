package org.cellcolony.sweep.internal.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.OutputFile;
import org.cellcolony.internal.document.TextOutput;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.plan.Axis;
import org.cellcolony.sweep.internal.plan.Design;
import org.cellcolony.sweep.internal.storage.Results;

/** Made-up results of two colonies, whose figures can be worked out on paper. */
final class Sweeps {
    static final List<String> COLONIES = List.of("red", "blue");

    private Sweeps() {}

    static Axis listed(String key, Object... values) {
        return new Axis.Listed(key, Stream.of(values).map(Node::of).toList());
    }

    static Design grid(long replicates, Axis... axes) {
        return new Design(1, replicates, List.of(axes), Optional.empty());
    }

    static Results results(Design design, LongFunction<Row> rows) {
        return new Results("trial", design, OptionalDouble.of(1), COLONIES, measures("speed"), false, rows);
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

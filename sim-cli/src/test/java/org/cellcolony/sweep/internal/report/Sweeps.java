package org.cellcolony.sweep.internal.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.cli.internal.Output;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.OutputFile;
import org.cellcolony.sweep.internal.Axis;
import org.cellcolony.sweep.internal.Design;
import org.cellcolony.sweep.internal.Results;
import org.cellcolony.sweep.internal.Row;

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
        return new Results("trial", design, OptionalDouble.of(1), COLONIES, List.of("speed"), rows);
    }

    /** A run with red's population at each second. Blue always has 5 cells, and red's mean speed is ten times its own. */
    static Row ok(long run, long... reds) {
        return ok(run, COLONIES, reds);
    }

    static Row ok(long run, List<String> names, long... reds) {
        List<Row.Moment> series = IntStream.range(0, reds.length)
                .mapToObj(second -> new Row.Moment(
                        20L * second,
                        second,
                        0.1,
                        List.of(census(names.get(0), reds[second]), census(names.get(1), 5))))
                .toList();
        Row.Moment last = series.get(reds.length - 1);
        long red = reds[reds.length - 1];
        String winner = red == 5 ? "" : names.get(red > 5 ? 0 : 1);
        return new Row(run, Row.Status.OK, "", last.tick(), new Row.End("0", "time", winner, last), series);
    }

    static Row unfinished(long run, Row.Status status, String error) {
        return new Row(run, status, error, 0, null, List.of());
    }

    static Path write(Path path, Results results, BiConsumer<Results, Output> writer) throws IOException {
        Output output = new Output(path, OutputFile.create(path));
        writer.accept(results, output);
        output.commit();
        return path;
    }

    private static Row.Census census(String name, long population) {
        return new Row.Census(
                name,
                List.of(population, 1L, 2L, 3L, 4L, 6L),
                population == 0 ? Map.of() : Map.of("speed", 10.0 * (double) population));
    }
}

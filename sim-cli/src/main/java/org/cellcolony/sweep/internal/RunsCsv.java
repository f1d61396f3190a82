package org.cellcolony.sweep.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.cellcolony.cli.internal.Counter;
import org.cellcolony.cli.internal.Csv;
import org.cellcolony.cli.internal.Output;
import org.cellcolony.internal.document.Words;

/** runs.csv: a row for each run, in their order. */
final class RunsCsv {
    private RunsCsv() {}

    static void write(Results results, Output output) {
        List<Object> header = header(results);
        Csv.writeRow(output, header);
        long runs = results.design().runs();
        for (long run = 0; run < runs; run++) {
            List<Object> fields = fields(results, results.rows().apply(run));
            fields.addAll(Collections.nCopies(header.size() - fields.size(), ""));
            Csv.writeRow(output, fields);
        }
    }

    private static List<Object> header(Results results) {
        List<Object> header = new ArrayList<>(List.of("run", "point", "replicate", "seed"));
        results.design().axes().forEach(axis -> header.add(axis.key()));
        header.addAll(List.of("status", "error", "tick", "hash", "seconds", "stopReason", "winner", "food"));
        for (String colony : results.colonies()) {
            Stream.of(Counter.values()).forEach(counter -> header.add(colony + "." + Words.of(counter)));
            results.traits().forEach(trait -> header.add(colony + ".mean." + trait));
        }
        return header;
    }

    private static List<Object> fields(Results results, Row row) {
        Design design = results.design();
        long run = row.run();
        List<Object> fields =
                new ArrayList<>(List.of(run, design.pointOf(run), design.replicateOf(run), design.seedOf(run)));
        design.valuesAt(design.pointOf(run)).forEach(value -> fields.add(Axis.field(value)));
        fields.addAll(List.of(row.status(), row.error(), row.tick()));
        Row.End end = row.end();
        if (end != null) {
            Row.Moment last = end.last();
            fields.addAll(List.of(end.hash(), last.seconds(), end.stopReason(), end.winner(), last.food()));
            for (String colony : results.colonies()) {
                fields.addAll(last.colony(colony)
                        .map(census -> fields(census, results.traits()))
                        .orElseGet(() -> Collections.nCopies(
                                Counter.values().length + results.traits().size(), "")));
            }
        }
        return fields;
    }

    private static List<Object> fields(Row.Census census, List<String> traits) {
        List<Object> fields = new ArrayList<>(census.counters());
        fields.addAll(census.meansOf(traits));
        return fields;
    }
}

package org.cellcolony.sweep.internal.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.cellcolony.internal.document.TextOutput;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.output.Csv;
import org.cellcolony.sweep.internal.plan.Axis;
import org.cellcolony.sweep.internal.plan.Design;
import org.cellcolony.sweep.internal.storage.Results;

/** runs.csv: a row for each run, in their order. */
public final class RunsCsv {
    private RunsCsv() {}

    static void write(Results results, TextOutput output) {
        List<Object> header = header(results);
        Csv.writeRow(output, header);
        long runs = results.design().runs();
        for (long run = 0; run < runs; run++) {
            Csv.writeRow(output, fields(results, header.size(), run));
        }
    }

    /** As many as the header has columns, with empty text or NaN where there is no value. */
    public static List<Object> fields(Results results, int columns, long run) {
        Row row = results.rows().apply(run);
        List<Object> fields = fields(results, row);
        fields.addAll(Collections.nCopies(columns - 1 - fields.size(), ""));
        fields.add(row.rules());
        return fields;
    }

    public static List<Object> header(Results results) {
        List<Object> header = new ArrayList<>(List.of("run", "point", "replicate", "seed"));
        results.design().axes().forEach(axis -> header.add(axis.key()));
        header.addAll(List.of("status", "error", "tick", "hash", "seconds", "stopReason", "winner"));
        if (results.outcomes().hasEndings()) {
            header.add("ending");
        }
        header.addAll(results.measures().ofWorld());
        for (String colony : results.colonies()) {
            results.measures().ofColonyWithMeans().forEach(measure -> header.add(colony + "." + measure));
        }
        // Last, so that the columns of release 0.1.0 keep their places.
        header.add("rules");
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
            fields.addAll(List.of(end.hash(), last.seconds(), end.stopReason(), end.winner()));
            if (results.outcomes().hasEndings()) {
                fields.add(end.ending());
            }
            results.measures().ofWorld().forEach(measure -> fields.add(last.ofWorld(measure)));
            for (String colony : results.colonies()) {
                results.measures().ofColonyWithMeans().forEach(measure -> fields.add(last.ofColony(colony, measure)));
            }
        }
        return fields;
    }
}

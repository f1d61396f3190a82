package org.cellcolony.sweep.internal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.cellcolony.internal.document.TextOutput;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.output.Csv;
import org.cellcolony.sweep.internal.storage.Results;

/** series.csv: the run's number, and then the columns of {@code --stats}. */
final class SeriesCsv {
    private SeriesCsv() {}

    static void write(Results results, TextOutput output) {
        Results.MeasureNames measures = results.measures();
        List<Object> header = new ArrayList<>(List.of("run", "tick", "seconds", "colony"));
        Stream.of(measures.ofColony(), measures.ofWorld(), measures.traitMeans())
                .forEach(header::addAll);
        Csv.writeRow(output, header);
        long runs = results.design().runs();
        for (long run = 0; run < runs; run++) {
            for (Row.Moment moment : results.rows().apply(run).series()) {
                for (String colony : moment.colonies().keySet()) {
                    List<Object> fields = new ArrayList<>(List.of(run, moment.tick(), moment.seconds(), colony));
                    measures.ofColony().forEach(measure -> fields.add(moment.ofColony(colony, measure)));
                    measures.ofWorld().forEach(measure -> fields.add(moment.ofWorld(measure)));
                    measures.traitMeans().forEach(measure -> fields.add(moment.ofColony(colony, measure)));
                    Csv.writeRow(output, fields);
                }
            }
        }
    }
}

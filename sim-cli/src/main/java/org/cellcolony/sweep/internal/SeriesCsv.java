package org.cellcolony.sweep.internal;

import java.util.ArrayList;
import java.util.List;
import org.cellcolony.cli.internal.Counter;
import org.cellcolony.cli.internal.Csv;
import org.cellcolony.cli.internal.Output;

/** series.csv: the run's number, and then the columns of {@code --stats}. */
final class SeriesCsv {
    private SeriesCsv() {}

    static void write(Results results, Output output) {
        List<Object> header = new ArrayList<>(List.of("run", "tick", "seconds", "colony"));
        header.addAll(List.of(Counter.values()));
        header.add("food");
        results.traits().forEach(trait -> header.add("mean." + trait));
        Csv.writeRow(output, header);
        long runs = results.design().runs();
        for (long run = 0; run < runs; run++) {
            for (Row.Moment moment : results.rows().apply(run).series()) {
                for (Row.Census colony : moment.colonies()) {
                    List<Object> fields = new ArrayList<>(List.of(run, moment.tick(), moment.seconds(), colony.name()));
                    fields.addAll(colony.counters());
                    fields.add(moment.food());
                    fields.addAll(colony.meansOf(results.traits()));
                    Csv.writeRow(output, fields);
                }
            }
        }
    }
}

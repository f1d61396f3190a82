package org.cellcolony.sweep.internal.report;

import java.util.ArrayList;
import java.util.List;
import org.cellcolony.cli.internal.Csv;
import org.cellcolony.cli.internal.Output;
import org.cellcolony.sweep.internal.Axis;
import org.cellcolony.sweep.internal.Design;
import org.cellcolony.sweep.internal.Results;
import org.cellcolony.sweep.internal.Row;

/** summary.csv: a row for each point and measure, over the point's runs that are ok. It holds one point at a time. */
public final class SummaryCsv {
    private SummaryCsv() {}

    /** Leaves it to the caller to commit the output. */
    public static void write(Results results, Output output) {
        Design design = results.design();
        List<Object> header = new ArrayList<>(List.of("point"));
        design.axes().forEach(axis -> header.add(axis.key()));
        header.addAll(List.of("measure", "n", "mean", "sd", "low95", "high95"));
        Csv.writeRow(output, header);

        List<Measure> measures = Measure.of(results.colonies(), results.traits());
        Intervals intervals = new Intervals();
        for (long point = 0; point < design.points(); point++) {
            List<Object> place = new ArrayList<>(List.of(point));
            design.valuesAt(point).forEach(value -> place.add(Axis.field(value)));
            List<Tally> tallies = tally(results, point, measures);
            for (int index = 0; index < measures.size(); index++) {
                List<Object> row = new ArrayList<>(place);
                row.addAll(figures(measures.get(index), tallies.get(index), intervals));
                Csv.writeRow(output, row);
            }
        }
    }

    private static List<Tally> tally(Results results, long point, List<Measure> measures) {
        List<Tally> tallies = measures.stream().map(unused -> new Tally()).toList();
        for (long replicate = 0; replicate < results.design().replicates(); replicate++) {
            Row.End end =
                    results.rows().apply(results.design().run(point, replicate)).end();
            if (end != null) {
                for (int index = 0; index < measures.size(); index++) {
                    tallies.get(index)
                            .add(replicate, measures.get(index).reading().applyAsDouble(end));
                }
            }
        }
        return tallies;
    }

    private static List<Object> figures(Measure measure, Tally tally, Intervals intervals) {
        Intervals.Interval interval = intervals.of(measure, tally);
        return List.of(
                measure.name(),
                tally.runs(),
                field(tally.mean()),
                field(tally.sd()),
                field(interval.low()),
                field(interval.high()));
    }

    private static Object field(double number) {
        return Double.isNaN(number) ? "" : number;
    }
}

package org.cellcolony.sweep.internal.report;

import java.util.ArrayList;
import java.util.List;
import org.cellcolony.ai.internal.Interval95;
import org.cellcolony.internal.document.TextOutput;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.output.Csv;
import org.cellcolony.sweep.internal.plan.Axis;
import org.cellcolony.sweep.internal.plan.Design;
import org.cellcolony.sweep.internal.storage.Results;

/** summary.csv: a row for each point and measure, over the point's runs that are ok. It holds one point at a time. */
public final class SummaryCsv {
    private SummaryCsv() {}

    /** Leaves it to the caller to commit the output. */
    public static void write(Results results, TextOutput output) {
        Design design = results.design();
        List<Object> header = new ArrayList<>(List.of("point"));
        design.axes().forEach(axis -> header.add(axis.key()));
        header.addAll(List.of("measure", "n", "mean", "sd", "low95", "high95", "count", "extinct"));
        Csv.writeRow(output, header);

        List<RunMeasure> measures = RunMeasure.of(results.colonies(), results);
        MeasureIntervals intervals = new MeasureIntervals();
        for (long point = 0; point < design.points(); point++) {
            List<Object> place = new ArrayList<>(List.of(point));
            design.valuesAt(point).forEach(value -> place.add(Axis.field(value)));
            List<MeanStatistics> allStatistics = gather(results, point, measures);
            for (int index = 0; index < measures.size(); index++) {
                List<Object> row = new ArrayList<>(place);
                row.addAll(figures(measures.get(index), allStatistics.get(index), intervals));
                Csv.writeRow(output, row);
            }
        }
    }

    private static List<MeanStatistics> gather(Results results, long point, List<RunMeasure> measures) {
        List<MeanStatistics> allStatistics = List.of(MeanStatistics.array(measures.size()));
        for (long replicate = 0; replicate < results.design().replicates(); replicate++) {
            Row.End end =
                    results.rows().apply(results.design().run(point, replicate)).end();
            if (end != null) {
                RunReadings readings = new RunReadings(measures, end);
                for (int index = 0; index < measures.size(); index++) {
                    allStatistics.get(index).add(replicate, readings, index);
                }
            }
        }
        return allStatistics;
    }

    private static List<Object> figures(RunMeasure measure, MeanStatistics statistics, MeasureIntervals intervals) {
        Interval95 interval = intervals.of(measure, statistics);
        return List.of(
                measure.name(),
                statistics.runs(),
                statistics.mean(),
                statistics.sd(),
                interval.low(),
                interval.high(),
                measure.isShare() ? statistics.total() : Double.NaN,
                measure.isMean() ? statistics.extinctRuns() : "");
    }
}

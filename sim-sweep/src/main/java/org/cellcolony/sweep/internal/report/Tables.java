package org.cellcolony.sweep.internal.report;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.cellcolony.sweep.internal.Job;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.storage.BatchFolder;
import org.cellcolony.sweep.internal.storage.FinishedRuns;
import org.cellcolony.sweep.internal.storage.Results;
import org.cellcolony.sweep.internal.storage.RowIndex;

/** Writes the files that people read, from a complete journal. */
public final class Tables {
    private Tables() {}

    public static void write(Job job, FinishedRuns<Row> finished, BatchFolder folder) throws IOException {
        try (RowIndex index = new RowIndex(finished, folder)) {
            Results results = index.build(job);
            folder.write("runs.csv", output -> RunsCsv.write(results, output));
            if (results.plan().everySeconds().isPresent()) {
                folder.write("series.csv", output -> SeriesCsv.write(results, output));
            }
            folder.write("summary.csv", output -> SummaryCsv.write(results, output));
            Map<String, List<SobolIndices.Entry>> indices = SobolIndices.of(results);
            if (!indices.isEmpty()) {
                folder.write(BatchFolder.SENSITIVITY, output -> SensitivityCsv.write(indices, output));
            }
            folder.write("report.html", output -> ReportPage.write(ReportFigures.of(results, indices), output));
        }
    }
}

package org.cellcolony.sweep.internal;

import java.io.IOException;
import org.cellcolony.sweep.internal.report.ReportPage;
import org.cellcolony.sweep.internal.report.SummaryCsv;

/** Writes the files that people read, from a complete journal. */
public final class Tables {
    private Tables() {}

    public static void write(Job job, Ledger ledger, SweepFolder folder) throws IOException {
        try (RowIndex index = new RowIndex(ledger.journal(), folder.index())) {
            Results results = index.build(job);
            folder.write("runs.csv", output -> RunsCsv.write(results, output));
            if (results.everySeconds().isPresent()) {
                folder.write("series.csv", output -> SeriesCsv.write(results, output));
            }
            folder.write("summary.csv", output -> SummaryCsv.write(results, output));
            folder.write("report.html", output -> ReportPage.write(results, output));
        }
    }
}

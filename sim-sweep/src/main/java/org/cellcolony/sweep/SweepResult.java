package org.cellcolony.sweep;

import java.nio.file.Path;
import java.util.List;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.Job;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.report.RunsCsv;
import org.cellcolony.sweep.internal.storage.Results;
import org.cellcolony.sweep.internal.storage.StoredRows;
import org.cellcolony.sweep.internal.storage.SweepRuns;

/** How far a sweep got. The counts cover the whole folder, earlier calls included. */
public final class SweepResult {
    private final long ok;
    private final long failed;
    private final long invalid;
    private final long timedOut;
    private final boolean isComplete;
    private final Path folder;
    private final Job job;

    SweepResult(SweepRuns finished, Path folder, Job job) {
        this.folder = folder;
        this.job = job;
        ok = finished.count(Row.Status.OK);
        failed = finished.count(Row.Status.FAILED);
        invalid = finished.count(Row.Status.INVALID);
        timedOut = finished.count(Row.Status.TIMEOUT);
        isComplete = finished.isComplete();
    }

    /** The runs that reached their end. */
    public long ok() {
        return ok;
    }

    /** The runs in which a policy, a rule or a measure threw. */
    public long failed() {
        return failed;
    }

    /** The runs whose point has values that are not allowed. */
    public long invalid() {
        return invalid;
    }

    /** The runs that were given up. The next call tries them again. */
    public long timedOut() {
        return timedOut;
    }

    /** Whether every run has a row, and the tables and the report are written. */
    public boolean isComplete() {
        return isComplete;
    }

    /**
     * A row for each run that has one, in their order. Each call reads them all from the folder into memory.
     *
     * @since 0.2.0
     */
    public List<SweepRow> rows() {
        StoredRows stored = StoredRows.read(folder, job);
        Results results = stored.results();
        List<String> columns =
                RunsCsv.header(results).stream().map(Object::toString).toList();
        return stored.runs().stream()
                .map(run -> new SweepRow(
                        columns,
                        RunsCsv.fields(results, columns.size(), run),
                        results.rows().apply(run)))
                .toList();
    }

    @Override
    public String toString() {
        return Words.grouped(ok) + " ok" + mention(failed, "failed") + mention(invalid, "invalid")
                + mention(timedOut, "timed out");
    }

    private static String mention(long count, String status) {
        return count == 0 ? "" : ", " + Words.grouped(count) + " " + status;
    }
}

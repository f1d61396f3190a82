package org.cellcolony.sweep;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.cellcolony.internal.document.Words;
import org.cellcolony.rules.StopReason;
import org.cellcolony.sweep.internal.Job;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.report.RunsCsv;
import org.cellcolony.sweep.internal.storage.Results;
import org.cellcolony.sweep.internal.storage.RunCounts;
import org.cellcolony.sweep.internal.storage.StoredRows;
import org.cellcolony.sweep.internal.storage.SweepRuns;

/** How far a sweep got. The counts cover the whole folder, earlier calls included. */
public final class SweepResult {
    private final RunCounts counts;
    private final boolean isComplete;
    private final Path folder;
    private final Job job;

    SweepResult(SweepRuns finished, Path folder, Job job) {
        this.folder = folder;
        this.job = job;
        counts = finished.counts();
        isComplete = finished.isComplete();
    }

    /** The runs that reached their end. */
    public long ok() {
        return counts.of(Row.Status.OK);
    }

    /** The runs in which a policy, a rule or a measure threw. */
    public long failed() {
        return counts.of(Row.Status.FAILED);
    }

    /** The runs whose point has values that are not allowed. */
    public long invalid() {
        return counts.of(Row.Status.INVALID);
    }

    /** The runs that were given up. The next call tries them again. */
    public long timedOut() {
        return counts.of(Row.Status.TIMEOUT);
    }

    /**
     * The runs that are ok, by why they stopped. A reason that none had is left out.
     *
     * @since 0.2.0
     */
    public Map<StopReason, Long> stopReasons() {
        return counts.stopReasons();
    }

    /**
     * For each colony that had an opponent, its wins in runs that ended by themselves, not at a limit of time or of cells.
     *
     * @since 0.2.0
     */
    public Map<String, Long> decidedWins() {
        return counts.decidedWins();
    }

    /**
     * For the same colonies, the runs in which it led when time was up.
     *
     * @since 0.2.0
     */
    public Map<String, Long> winsOnTime() {
        return counts.winsOnTime();
    }

    /**
     * The runs that are ok and had no winner.
     *
     * @since 0.2.0
     */
    public long ties() {
        return counts.ties();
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
        return Words.grouped(ok()) + " ok" + mention(failed(), "failed") + mention(invalid(), "invalid")
                + mention(timedOut(), "timed out");
    }

    private static String mention(long count, String status) {
        return count == 0 ? "" : ", " + Words.grouped(count) + " " + status;
    }
}

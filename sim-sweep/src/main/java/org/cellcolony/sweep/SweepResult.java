package org.cellcolony.sweep;

import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.storage.FinishedRuns;

/** How far a sweep got. The counts cover the whole folder, earlier calls included. */
public final class SweepResult {
    private final long ok;
    private final long failed;
    private final long invalid;
    private final long timedOut;
    private final boolean isComplete;

    SweepResult(FinishedRuns finished) {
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

    /** The runs in which a policy threw. */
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

    @Override
    public String toString() {
        return Words.grouped(ok) + " ok" + mention(failed, "failed") + mention(invalid, "invalid")
                + mention(timedOut, "timed out");
    }

    private static String mention(long count, String status) {
        return count == 0 ? "" : ", " + Words.grouped(count) + " " + status;
    }
}

package org.cellcolony.sweep.internal.storage;

import java.io.IOException;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import org.cellcolony.sweep.internal.Backlog;
import org.cellcolony.sweep.internal.Job;
import org.cellcolony.sweep.internal.Row;

/** The finished runs of a sweep, with their counts and the files that the plan keeps of them. */
public final class SweepRuns extends FinishedRuns<Row> implements Backlog {
    private final RunCounts counts;
    private final KeptFolder kept;

    public SweepRuns(BatchFolder folder, Job job, BooleanSupplier stop, LongConsumer onProgress) throws IOException {
        this(
                folder,
                job,
                stop,
                onProgress,
                new RunCounts(),
                new KeptFolder(folder.kept(), job.plan().keep()));
    }

    private SweepRuns(
            BatchFolder folder,
            Job job,
            BooleanSupplier stop,
            LongConsumer onProgress,
            RunCounts counts,
            KeptFolder kept)
            throws IOException {
        super(
                folder.journal(),
                job.plan().design().runs(),
                new RowReader(job),
                kept::needsRunAgain,
                stop,
                counts::add,
                onProgress);
        this.counts = counts;
        this.kept = kept;
    }

    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized") // Threads write their runs' files side by side.
    public void record(Row row) {
        kept.write(row);
        super.record(row.withoutFiles());
    }

    public RunCounts counts() {
        return counts;
    }

    /** For when the runs are over. */
    public List<String> warningsOfKeptFiles() {
        return kept.warnings();
    }
}

package org.cellcolony.sweep.internal.storage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import org.cellcolony.sweep.internal.Backlog;
import org.cellcolony.sweep.internal.Row;

/** The finished runs of a sweep, counted by their status. */
public final class SweepRuns extends FinishedRuns<Row> implements Backlog {
    private final Map<Row.Status, Long> counts;

    public SweepRuns(Path journalFile, long runs, BooleanSupplier stop, LongConsumer onProgress) throws IOException {
        this(journalFile, runs, stop, onProgress, new ConcurrentHashMap<>());
    }

    private SweepRuns(
            Path journalFile, long runs, BooleanSupplier stop, LongConsumer onProgress, Map<Row.Status, Long> counts)
            throws IOException {
        super(journalFile, runs, Row::fromBytes, stop, row -> counts.merge(row.status(), 1L, Long::sum), onProgress);
        this.counts = counts;
    }

    public long count(Row.Status status) {
        return counts.getOrDefault(status, 0L);
    }
}

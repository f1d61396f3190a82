package org.cellcolony.sweep.internal.storage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import org.cellcolony.sweep.internal.Backlog;
import org.cellcolony.sweep.internal.Row;

/** Keeps track of which runs are done, at one bit for each. A run that timed out earlier is not. */
public final class FinishedRuns implements Backlog, AutoCloseable {
    private final long runs;
    private final BitSet done = new BitSet();
    private final Map<Row.Status, Long> counts = new EnumMap<>(Row.Status.class);
    private final OlderRuns older = new OlderRuns();
    private final BooleanSupplier stop;
    private final LongConsumer onProgress;
    private final Journal journal;
    private int cursor;
    private long remaining;
    private volatile boolean isClosed;

    /** The listener gets the number of finished runs, at once and after each row, from one thread at a time. */
    public FinishedRuns(Path journalFile, long runs, BooleanSupplier stop, LongConsumer onProgress) throws IOException {
        this.runs = runs;
        this.stop = stop;
        this.onProgress = onProgress;
        journal = new Journal(journalFile, (row, offset, length) -> {
            if (row.status() != Row.Status.TIMEOUT && row.run() < runs) {
                mark(row);
                older.add(row);
            }
        });
        remaining = runs - finished();
    }

    public synchronized void reportProgress() {
        onProgress.accept(finished());
    }

    @Override
    public long[] take(int most) {
        return isStopped() ? new long[0] : takeNext(most);
    }

    private synchronized long[] takeNext(int most) {
        long[] taken = new long[(int) Math.min(most, remaining)];
        for (int index = 0; index < taken.length; index++) {
            cursor = done.nextClearBit(cursor);
            taken[index] = cursor++;
        }
        remaining -= taken.length;
        return taken;
    }

    @Override
    public synchronized long remaining() {
        return remaining;
    }

    @Override
    public synchronized void record(Row row) {
        if (!isClosed && !done.get(Math.toIntExact(row.run()))) {
            journal.append(row);
            mark(row);
            reportProgress();
        }
    }

    private synchronized void mark(Row row) {
        if (!done.get((int) row.run())) {
            done.set((int) row.run());
            counts.merge(row.status(), 1L, Long::sum);
        }
    }

    @Override
    public boolean isStopped() {
        return isClosed || stop.getAsBoolean();
    }

    public synchronized long count(Row.Status status) {
        return counts.getOrDefault(status, 0L);
    }

    private long finished() {
        return counts.values().stream().mapToLong(count -> count).sum();
    }

    public synchronized boolean isComplete() {
        return finished() == runs;
    }

    public OlderRuns older() {
        return older;
    }

    Journal journal() {
        return journal;
    }

    @Override
    public synchronized void close() throws IOException {
        isClosed = true;
        journal.close();
    }
}

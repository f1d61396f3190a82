package org.cellcolony.sweep.internal.storage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import org.cellcolony.ai.internal.batch.RunQueue;
import org.cellcolony.ai.internal.batch.RunResult;

/** Keeps track of which runs are done, at one bit for each. A run that timed out earlier is not. */
public class FinishedRuns<R extends RunResult> implements RunQueue<R>, AutoCloseable {
    private final long runs;
    private final BitSet done = new BitSet();
    private final Consumer<R> onFinished;
    private final OlderRuns older = new OlderRuns();
    private final BooleanSupplier stop;
    private final LongConsumer onProgress;
    private final Journal<R> journal;
    private long finished;
    private int cursor;
    private long remaining;
    private volatile boolean isClosed;

    /**
     * Both listeners are called from one thread at a time.
     *
     * @param isIncomplete whether a result that the journal has lacks something, so that its run is done again
     * @param onFinished gets the result of each run once, also of those that the journal already has
     * @param onProgress gets the number of finished runs after each new one
     */
    public FinishedRuns(
            Path journalFile,
            long runs,
            Function<byte[], R> reader,
            Predicate<R> isIncomplete,
            BooleanSupplier stop,
            Consumer<R> onFinished,
            LongConsumer onProgress)
            throws IOException {
        this.onFinished = onFinished;
        this.runs = runs;
        this.stop = stop;
        this.onProgress = onProgress;
        journal = new Journal<>(journalFile, reader, (row, offset, length) -> {
            if (row.stands() && row.run() < runs && !isIncomplete.test(row)) {
                mark(row);
                older.add(row);
            }
        });
        remaining = runs - finished;
    }

    public synchronized void reportProgress() {
        onProgress.accept(finished);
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
    public synchronized void record(R row) {
        if (!isClosed && !done.get(Math.toIntExact(row.run()))) {
            journal.append(row);
            mark(row);
            reportProgress();
        }
    }

    private synchronized void mark(R row) {
        if (!done.get((int) row.run())) {
            done.set((int) row.run());
            finished++;
            onFinished.accept(row);
        }
    }

    @Override
    public boolean isStopped() {
        return isClosed || stop.getAsBoolean();
    }

    public synchronized boolean isComplete() {
        return finished == runs;
    }

    public OlderRuns older() {
        return older;
    }

    /** Reads every result again, in the order in which they came. */
    public void forEach(Consumer<R> action) throws IOException {
        journal.scan((row, offset, length) -> action.accept(row));
    }

    Journal<R> journal() {
        return journal;
    }

    @Override
    public synchronized void close() throws IOException {
        isClosed = true;
        journal.close();
    }
}

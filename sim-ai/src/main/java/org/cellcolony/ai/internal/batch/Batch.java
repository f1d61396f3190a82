package org.cellcolony.ai.internal.batch;

import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import org.cellcolony.ai.internal.WorkerPool;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.error.SimulationException;

/** Numbered runs, each of which gives the same result wherever and whenever it is done. Safe for any number of threads. */
public interface Batch<R extends RunResult> extends AutoCloseable {
    /** Does one run. It throws {@link java.util.concurrent.CancellationException} if the batch is closed meanwhile. */
    R run(long run);

    /**
     * Works on this machine until every run of the queue is recorded, or the queue is stopped. If runs fail with no result,
     * it throws what the lowest did, as one thread would have.
     */
    default void runAll(RunQueue<R> queue, int threads) {
        Map<Long, RuntimeException> failures = new ConcurrentSkipListMap<>();
        try (WorkerPool pool = new WorkerPool(threads)) {
            pool.runOnAll(() -> work(queue, failures), queue::isStopped);
        }
        for (RuntimeException lowest : failures.values()) {
            throw lowest;
        }
    }

    private void work(RunQueue<R> queue, Map<Long, RuntimeException> failures) {
        while (failures.isEmpty()) {
            long[] next = queue.take(1);
            if (next.length == 0) {
                return;
            }
            try {
                queue.record(run(next[0]));
            } catch (SimulationException | InvalidInputException e) {
                failures.put(next[0], e);
            }
        }
    }

    /** Ends the runs in flight at their next tick. */
    @Override
    void close();
}

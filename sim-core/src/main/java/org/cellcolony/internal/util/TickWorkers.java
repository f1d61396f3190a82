package org.cellcolony.internal.util;

import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Shares a loop among threads. The caller is worker 0, and a single worker starts no thread.
 *
 * <p>Not a ForkJoinPool, which allocates for each task and is slow to wake, where a tick has a dozen short loops. Each
 * worker starts on the same stretch of every loop, which is thus in its cache, and then helps with the others.
 */
public final class TickWorkers {
    /** Ints between two workers' counters, so that they lie in different cache lines. */
    private static final int SPACING = 32;

    /** A part of a loop. Parts run at once, so each may write only to its own items and its worker's scratch. */
    public interface Job {
        void run(int worker, int first, int end);
    }

    private final List<WorkerThread> threads;
    private final AtomicIntegerArray nextChunk;

    // Of the loop under way. Handing it to a thread publishes them.
    private Job job = (worker, first, end) -> {};
    private int count;
    private int grain;

    private @Nullable Throwable failure;
    private int failedChunk;

    public TickWorkers(int size) {
        nextChunk = new AtomicIntegerArray(size * SPACING);
        threads = IntStream.range(1, size)
                .mapToObj(worker -> new WorkerThread(() -> work(worker)))
                .toList();
    }

    public int size() {
        return threads.size() + 1;
    }

    /** One object of scratch for each worker. */
    public <T> List<T> forEachWorker(IntFunction<T> maker) {
        return IntStream.range(0, size()).mapToObj(maker).toList();
    }

    /**
     * Runs a job over the items below the count. If parts fail, it throws what the first did, as one thread would.
     *
     * @param newGrain the items in a part; enough to be worth handing over
     */
    public void share(int newCount, int newGrain, Job newJob) {
        if (threads.isEmpty() || newCount <= newGrain) {
            newJob.run(0, 0, newCount);
            return;
        }
        job = newJob;
        count = newCount;
        grain = newGrain;
        for (int worker = 0; worker < size(); worker++) {
            nextChunk.set(worker * SPACING, firstChunkOf(worker));
        }
        for (int index = 0; index < threads.size(); index++) {
            threads.get(index).offer();
        }
        work(0);
        for (int index = 0; index < threads.size(); index++) {
            threads.get(index).awaitOrWithdraw();
        }
        throwFailure();
    }

    private int firstChunkOf(int worker) {
        return (int) ((long) ((count + grain - 1) / grain) * worker / size());
    }

    private void work(int worker) {
        for (int turn = 0; turn < size(); turn++) {
            int owner = (worker + turn) % size();
            int end = firstChunkOf(owner + 1);
            for (int chunk = takeChunk(owner); chunk < end; chunk = takeChunk(owner)) {
                try {
                    job.run(worker, chunk * grain, Math.min(count, (chunk + 1) * grain));
                } catch (Throwable e) {
                    noteFailure(chunk, e);
                }
            }
        }
    }

    private int takeChunk(int owner) {
        return nextChunk.getAndIncrement(owner * SPACING);
    }

    private synchronized void noteFailure(int chunk, Throwable error) {
        if (failure == null || chunk < failedChunk) {
            failure = error;
            failedChunk = chunk;
        }
    }

    private synchronized void throwFailure() {
        Throwable first = failure;
        failure = null;
        if (first instanceof Error error) {
            throw error;
        }
        if (first != null) {
            throw first instanceof RuntimeException exception ? exception : new IllegalStateException(first);
        }
    }

    /** Whether this is one of the threads that it started. */
    public boolean includes(Thread thread) {
        return threads.stream().anyMatch(own -> own.runsOn(thread));
    }

    /** Ends the threads. A later loop would start new ones. */
    public void dismiss() {
        threads.forEach(WorkerThread::dismiss);
    }
}

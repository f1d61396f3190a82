package org.cellcolony.ai.internal;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.cellcolony.internal.document.Range;
import org.jspecify.annotations.Nullable;

/** Threads for games and runs. A policy may never return, so they do not keep the JVM alive. */
public final class WorkerPool implements AutoCloseable {
    private static final int STOP_CHECK_MILLIS = 50;

    private final int threads;
    private final ExecutorService pool = Executors.newCachedThreadPool(job -> {
        Thread thread = new Thread(job, "colony-worker");
        thread.setDaemon(true);
        return thread;
    });

    public WorkerPool(int threads) {
        this.threads = Range.THREADS.checkInt("threads", threads);
    }

    /**
     * Shares numbered jobs among the threads, of which the caller's is one, and returns when all are done. If some fail,
     * it throws what the lowest did, as one thread would have.
     */
    public void forEach(int jobs, IntConsumer work) {
        AtomicInteger next = new AtomicInteger();
        Map<Integer, Throwable> failures = new ConcurrentSkipListMap<>();
        Runnable worker = () -> {
            for (int job = next.getAndIncrement(); job < jobs; job = next.getAndIncrement()) {
                try {
                    work.accept(job);
                } catch (RuntimeException | Error e) {
                    failures.put(job, e);
                    next.set(jobs);
                }
            }
        };
        List<CompletableFuture<Void>> others = IntStream.range(1, Math.min(threads, jobs))
                .mapToObj(thread -> CompletableFuture.runAsync(worker, pool))
                .toList();
        worker.run();
        others.forEach(CompletableFuture::join);
        for (Throwable first : failures.values()) {
            throw unchecked(first);
        }
    }

    /** As {@link #forEach}, with the results in the order of the jobs. */
    public <T> List<T> map(int jobs, IntFunction<T> work) {
        AtomicReferenceArray<T> results = new AtomicReferenceArray<>(jobs);
        forEach(jobs, job -> results.set(job, work.apply(job)));
        return IntStream.range(0, jobs).mapToObj(results::get).toList();
    }

    /** Runs a loop on every thread until all have ended. The caller only waits, and so can leave once told to stop. */
    public void runOnAll(Runnable loop, BooleanSupplier stop) {
        CompletionService<Boolean> workers = new ExecutorCompletionService<>(pool);
        for (int thread = 0; thread < threads; thread++) {
            var unused = workers.submit(loop, true);
        }
        try {
            for (int working = threads; working > 0 && !stop.getAsBoolean(); ) {
                Future<Boolean> ended = workers.poll(STOP_CHECK_MILLIS, TimeUnit.MILLISECONDS);
                if (ended != null) {
                    ended.get();
                    working--;
                }
            }
        } catch (ExecutionException e) {
            throw unchecked(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /**
     * Runs a job on one more thread. If it takes too long, the fallback gives the result, and the job is interrupted.
     *
     * @throws CancellationException if the caller is interrupted
     */
    public <T> T callWithin(Duration timeout, Supplier<T> job, Supplier<T> fallback) {
        Future<T> result = pool.submit(job::get);
        try {
            return result.get(timeout.toNanos(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            return fallback.get();
        } catch (ExecutionException e) {
            throw unchecked(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            result.cancel(true);
        }
    }

    /** What a job on another thread threw, to be thrown on this one. An error is thrown at once. */
    public static RuntimeException unchecked(@Nullable Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        return failure instanceof RuntimeException exception ? exception : new IllegalStateException(failure);
    }

    /** Interrupts the jobs in flight, and takes no more. */
    public void interrupt() {
        pool.shutdownNow();
    }

    /** Interrupts nothing: an interrupted policy may throw, and its run would count as failed. */
    @Override
    public void close() {
        pool.shutdown();
    }
}

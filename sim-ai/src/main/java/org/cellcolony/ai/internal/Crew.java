package org.cellcolony.ai.internal;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Shares numbered jobs among some threads, of which the caller's is one. */
public final class Crew implements AutoCloseable {
    private final int threads;
    private final ExecutorService helpers = Executors.newCachedThreadPool(job -> {
        Thread thread = new Thread(job, "colony-games");
        thread.setDaemon(true);
        return thread;
    });

    public Crew(int threads) {
        this.threads = Checks.threads(threads);
    }

    /** Returns when all jobs are done. If some fail, it throws what the lowest did, as one thread would have. */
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
                .mapToObj(thread -> CompletableFuture.runAsync(worker, helpers))
                .toList();
        worker.run();
        others.forEach(CompletableFuture::join);
        for (Throwable first : failures.values()) {
            if (first instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) first;
        }
    }

    @Override
    public void close() {
        helpers.shutdown();
    }
}

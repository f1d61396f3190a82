package org.cellcolony.sweep.internal;

import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Works off a backlog on this machine. */
public final class Threads {
    private static final int STOP_CHECK_MILLIS = 50;

    private Threads() {}

    /** Returns once every run is recorded, or the backlog is stopped. */
    public static void run(int count, Runner runner, Backlog backlog) {
        ExecutorService pool = Executors.newFixedThreadPool(count, Threads::daemon);
        CompletionService<Boolean> workers = new ExecutorCompletionService<>(pool);
        try {
            for (int thread = 0; thread < count; thread++) {
                var unused = workers.submit(() -> work(runner, backlog), true);
            }
            for (int working = count; working > 0 && !backlog.isStopped(); ) {
                Future<Boolean> ended = workers.poll(STOP_CHECK_MILLIS, TimeUnit.MILLISECONDS);
                if (ended != null) {
                    ended.get();
                    working--;
                }
            }
        } catch (ExecutionException e) {
            throw rethrown(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            // Not shutdownNow: a policy that is interrupted may throw, and its run would be kept as failed.
            pool.shutdown();
        }
    }

    private static void work(Runner runner, Backlog backlog) {
        for (long[] next = backlog.take(1); next.length > 0; next = backlog.take(1)) {
            backlog.record(runner.run(next[0]));
        }
    }

    /** A policy may never return, and must not keep the JVM alive. */
    static Thread daemon(Runnable task) {
        Thread thread = new Thread(task, "colony-sweep");
        thread.setDaemon(true);
        return thread;
    }

    static RuntimeException rethrown(ExecutionException failure) {
        if (failure.getCause() instanceof Error error) {
            throw error;
        }
        return failure.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failure);
    }
}

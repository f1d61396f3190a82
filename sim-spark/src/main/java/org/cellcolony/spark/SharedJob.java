package org.cellcolony.spark;

import java.io.Serializable;
import org.cellcolony.ai.internal.batch.Batch;
import org.cellcolony.sweep.internal.running.PackedBatch;
import org.jspecify.annotations.Nullable;

/** The value that is broadcast. Spark keeps one copy in each executor, so its tasks share one runner. */
final class SharedJob implements Serializable, AutoCloseable {
    private static final long serialVersionUID = 1;

    private final byte[] job;
    private transient @Nullable Batch<?> runner;

    SharedJob(byte[] job) {
        this.job = job;
    }

    synchronized Batch<?> runner() {
        if (runner == null) {
            runner = PackedBatch.open(job);
        }
        return runner;
    }

    /** Ends the runs of a local master, whose tasks use the driver's copy. Other executors end with their JVM. */
    @Override
    public synchronized void close() {
        if (runner != null) {
            runner.close();
        }
    }
}

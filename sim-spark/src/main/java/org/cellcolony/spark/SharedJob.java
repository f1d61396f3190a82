package org.cellcolony.spark;

import java.io.Serializable;
import org.cellcolony.sweep.internal.Job;
import org.cellcolony.sweep.internal.running.Runner;
import org.jspecify.annotations.Nullable;

/** The value that is broadcast. Spark keeps one copy in each executor, so its tasks share one runner. */
final class SharedJob implements Serializable, AutoCloseable {
    private static final long serialVersionUID = 1;

    private final byte[] job;
    private transient @Nullable Runner runner;

    SharedJob(Job job) {
        this.job = job.toBytes();
    }

    synchronized Runner runner() {
        if (runner == null) {
            runner = new Runner(Job.fromBytes(job));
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

package org.cellcolony.ai.internal.batch;

/** The runs that a batch still needs, and the place where their results go. Safe for any thread. */
public interface RunQueue<R> {
    /** Hands out up to this many run numbers, each only once. None are left once the batch is told to stop. */
    long[] take(int most);

    /** The runs that have not been handed out. */
    long remaining();

    /**
     * Stores a result. A second one for one run is dropped.
     *
     * @throws java.io.UncheckedIOException if the journal cannot be written
     */
    void record(R result);

    /** Whether the batch has been told to stop. Runs in flight may then be dropped. */
    boolean isStopped();
}

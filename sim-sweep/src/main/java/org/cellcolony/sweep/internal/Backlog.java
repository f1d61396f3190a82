package org.cellcolony.sweep.internal;

import java.io.UncheckedIOException;

/** The runs that a sweep still needs, and the place where their rows go. Safe for any thread. */
public interface Backlog {
    /** Hands out up to this many run numbers, each only once. None are left once the sweep is told to stop. */
    long[] take(int most);

    /** The runs that have not been handed out. */
    long remaining();

    /**
     * Stores a row. A second row for one run is dropped.
     *
     * @throws UncheckedIOException if the journal cannot be written
     */
    void record(Row row);

    /** Whether the sweep has been told to stop. Runs in flight may then be dropped. */
    boolean isStopped();
}

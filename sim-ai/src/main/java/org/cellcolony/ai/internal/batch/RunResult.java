package org.cellcolony.ai.internal.batch;

/** What one run of a batch gave, as a journal keeps it and Spark sends it. */
public interface RunResult {
    long run();

    /** The version of the rules that it ran under. */
    int rules();

    /** Whether it stands. If not, a batch that resumes does the run again. */
    boolean stands();

    /** JSON in UTF-8, with no line feed in it. */
    byte[] toBytes();
}

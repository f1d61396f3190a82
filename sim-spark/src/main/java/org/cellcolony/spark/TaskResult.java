package org.cellcolony.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;

/**
 * What one task sends back.
 *
 * @param rows each as {@code Row.toBytes()}; at least one
 * @param leftOver the runs that the task had no time or room for
 * @param nanos the time that the rows took
 */
record TaskResult(List<byte[]> rows, List<Long> leftOver, long nanos) implements Serializable {
    /** A task ends with the run that passes either limit. They bound the driver's memory, and what a crash loses. */
    static final long MAX_NANOS = 2_000_000_000L;

    static final int MAX_BYTES = 512 * 1024;
    static final int MAX_RUNS = 2000;

    static TaskResult run(long[] runs, LongFunction<byte[]> runner, LongSupplier nanoClock) {
        long start = nanoClock.getAsLong();
        List<byte[]> rows = new ArrayList<>();
        long bytes = 0;
        long nanos = 0;
        while (rows.size() < runs.length && nanos < MAX_NANOS && bytes < MAX_BYTES) {
            byte[] row = runner.apply(runs[rows.size()]);
            rows.add(row);
            bytes += row.length;
            nanos = nanoClock.getAsLong() - start;
        }
        return new TaskResult(
                rows, Arrays.stream(runs, rows.size(), runs.length).boxed().toList(), nanos);
    }

    /** How many runs like these would take half of a task's limits. */
    int fittingSize() {
        double bytes = rows.stream().mapToLong(row -> row.length).sum();
        double share = Math.max((double) nanos / MAX_NANOS, bytes / MAX_BYTES);
        return (int) Math.max(1, Math.min(MAX_RUNS, rows.size() / (2 * share)));
    }
}

package org.cellcolony.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class TaskResultTest {
    private final AtomicLong clock = new AtomicLong();

    private TaskResult run(int runs, long nanosEach, int bytesEach) {
        return TaskResult.run(
                LongStream.range(0, runs).toArray(),
                run -> {
                    clock.addAndGet(nanosEach);
                    return new byte[bytesEach];
                },
                clock::get);
    }

    @Test
    void slowRunsAreHandedBack() {
        TaskResult result = run(5, TaskResult.MAX_NANOS / 2, 10);
        assertThat(result.rows()).hasSize(2);
        assertThat(result.leftOver()).containsExactly(2L, 3L, 4L);
    }

    @Test
    void largeRowsAreHandedBack() {
        TaskResult result = run(3, 1, TaskResult.MAX_BYTES);
        assertThat(result.rows()).hasSize(1);
        assertThat(result.leftOver()).containsExactly(1L, 2L);
    }

    @Test
    void theNextSizeFollowsTimeAndBytes() {
        assertThat(run(1, 60_000_000_000L, 10).fittingSize()).isEqualTo(1);
        assertThat(run(4, TaskResult.MAX_NANOS / 128, 10).fittingSize()).isEqualTo(64);
        assertThat(run(4, 1, TaskResult.MAX_BYTES / 16).fittingSize()).isEqualTo(8);
        assertThat(run(4, 0, 10).fittingSize()).isEqualTo(TaskResult.MAX_RUNS);
    }
}

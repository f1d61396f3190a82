package org.cellcolony.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BatchTest {
    private final AtomicLong clock = new AtomicLong();

    private Batch run(int runs, long nanosEach, int bytesEach) {
        return Batch.run(
                LongStream.range(0, runs).toArray(),
                run -> {
                    clock.addAndGet(nanosEach);
                    return new byte[bytesEach];
                },
                clock::get);
    }

    @Test
    void slowRunsAreHandedBack() {
        Batch batch = run(5, Batch.MAX_NANOS / 2, 10);
        assertThat(batch.rows()).hasSize(2);
        assertThat(batch.leftOver()).containsExactly(2L, 3L, 4L);
    }

    @Test
    void largeRowsAreHandedBack() {
        Batch batch = run(3, 1, Batch.MAX_BYTES);
        assertThat(batch.rows()).hasSize(1);
        assertThat(batch.leftOver()).containsExactly(1L, 2L);
    }

    @Test
    void theNextSizeFollowsTimeAndBytes() {
        assertThat(run(1, 60_000_000_000L, 10).fittingSize()).isEqualTo(1);
        assertThat(run(4, Batch.MAX_NANOS / 128, 10).fittingSize()).isEqualTo(64);
        assertThat(run(4, 1, Batch.MAX_BYTES / 16).fittingSize()).isEqualTo(8);
        assertThat(run(4, 0, 10).fittingSize()).isEqualTo(Batch.MAX_RUNS);
    }
}

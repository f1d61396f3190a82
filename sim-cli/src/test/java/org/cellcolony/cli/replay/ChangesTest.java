package org.cellcolony.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;

class ChangesTest {
    private static final long FIRST_TICK = 7;
    private static final int MOST_BYTES = 100;

    private long value;
    private int samples;

    @Test
    void onlyAChangeIsSampled() {
        Changes<Long> changes = recordUntil(1000, 10, tick -> tick / 300);

        assertThat(changes.ticks()).containsExactly(7L, 300L, 600L, 900L);
        assertThat(changes.versions()).containsExactly(0L, 1L, 2L, 3L);
        assertThat(changes.windowTicks()).isEqualTo(1);
        assertThat(samples).isEqualTo(4);
    }

    @Test
    void changesInEveryTickAreThinnedEvenlyAndMostAreNeverSampled() {
        Changes<Long> changes = recordUntil(1000, 10, tick -> tick);

        assertThat(changes.windowTicks()).isEqualTo(128);
        assertThat(changes.versions())
                .isEqualTo(changes.ticks())
                .containsExactly(7L, 135L, 263L, 391L, 519L, 647L, 775L, 903L, 1000L);
        assertThat(samples).isLessThan(60);
    }

    @Test
    void theEndOfABurstAndALoneChangeKeepTheirTicks() {
        Changes<Long> changes = recordUntil(1000, 10, tick -> tick < 777 ? Math.min(tick, 50) : -1);

        assertThat(changes.windowTicks()).isEqualTo(8);
        assertThat(changes.ticks()).endsWith(50L, 777L);
        assertThat(changes.versions()).endsWith(50L, -1L);
    }

    @Test
    void versionsOfNoSizeAreBoundedByTheirCount() {
        assertThat(recordUntil(10_000, 0, tick -> tick).ticks()).hasSizeBetween(2048, Timeline.MOST_SAMPLES);
    }

    private Changes<Long> recordUntil(long lastTick, int bytesEach, LongUnaryOperator valueAt) {
        Changes<Long> changes = new Changes<>(() -> value, this::sample, version -> bytesEach, MOST_BYTES);
        for (long tick = FIRST_TICK; tick <= lastTick; tick++) {
            value = valueAt.applyAsLong(tick);
            changes.record(tick);
            assertThat(changes.bytes()).isLessThanOrEqualTo(MOST_BYTES);
        }
        changes.finish(lastTick);
        return changes;
    }

    private long sample() {
        samples++;
        return value;
    }
}

package org.cellcolony.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;
import org.cellcolony.Cell;
import org.cellcolony.Colony;
import org.cellcolony.Food;
import org.cellcolony.Scenario;
import org.cellcolony.ai.Scenarios;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThinningTest {
    private static final int MOST_PAGE_BYTES = 20_000_000;

    @ParameterizedTest
    @CsvSource({"9, 1", "10, 2", "16, 2", "17, 2", "18, 2", "19, 4", "1000, 128"})
    void aTimelineKeepsEvenlySpacedSamplesAndBothEndsWithinItsBytes(long ticks, long spacing) {
        AtomicLong now = new AtomicLong(7);
        Timeline<Long> timeline = new Timeline<>(now::get, sample -> 10);
        timeline.record(now.get(), 100);
        while (now.get() < 7 + ticks) {
            timeline.record(now.incrementAndGet(), 100);
            assertThat(timeline.samples()).hasSizeLessThanOrEqualTo(10);
        }
        timeline.finish(now.get(), 100);
        assertThat(timeline.spacingTicks()).isEqualTo(spacing);
        assertThat(timeline.samples())
                .isEqualTo(timeline.ticks())
                .hasSizeBetween(6, 10)
                .startsWith(7L)
                .endsWith(now.get())
                .allMatch(tick -> (tick - 7) % spacing == 0 || tick == now.get());
    }

    @Test
    void aCrowdedWorldLosesFramesCellsAndBases() throws IOException {
        String page = Pages.of(Scenario.builder(1_000_000, 1_000_000)
                .colony(Colony.named("red").cells(Cell.scattered(110_000)))
                .food(Food.scattered(20_000))
                .stopAfter(2.5)
                .build());
        assertThat(page.length()).isBetween(MOST_PAGE_BYTES / 3, MOST_PAGE_BYTES);
        assertThat(headerOf(page)).contains("a frame every 2 ticks, as few as 1 in 2 cells, as few as 1 in 2 bases");
    }

    @Test
    void aLongBrawlLosesFramesAndEffects() throws IOException {
        String page = Pages.of(Scenario.builder(60, 60)
                .colony(Colony.named("red").cells(Cell.at(20, 30).count(4)))
                .colony(Colony.named("blue").mirrorOf("red"))
                .stopAfter(2000)
                .build()
                .with("traits.attackPower", 0)
                .with("traits.attackCooldown", 0)
                .with("traits.starveAfter", 1e6)
                .with("traits.lifetime", 1e6));
        assertThat(page.length()).isLessThan(MOST_PAGE_BYTES);
        assertThat(headerOf(page)).containsPattern("a frame every 16 ticks, 1 in \\d effects");
    }

    @Test
    void aHugeNameIsCutShort() throws IOException {
        String page = Pages.of(Scenarios.duel().with("stop.seconds", 0).with("name", "é".repeat(1_000_000)));
        assertThat(page.length()).isLessThan(200_000);
    }

    private static String headerOf(String page) {
        return page.lines()
                .filter(line -> line.startsWith("<script id=\"header\""))
                .findFirst()
                .orElseThrow();
    }
}

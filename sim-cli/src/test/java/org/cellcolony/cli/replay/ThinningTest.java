package org.cellcolony.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cellcolony.Cell;
import org.cellcolony.Colony;
import org.cellcolony.Food;
import org.cellcolony.Scenario;
import org.cellcolony.Tile;
import org.cellcolony.TileMap;
import org.cellcolony.Wall;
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
    void theLargestMapAndTheMostWallsFitBesideFramesThatFillThePage() throws IOException {
        Random random = new Random(1);
        List<String> rows = Stream.generate(() -> random.ints(1024, 0, 4)
                        .mapToObj(kind -> ".#~^".substring(kind, kind + 1))
                        .collect(Collectors.joining()))
                .limit(1023)
                .collect(Collectors.toCollection(ArrayList::new));
        rows.add(".".repeat(1024));
        TileMap map = TileMap.of(500, rows)
                .legend('~', Tile.ground().speed(0.5))
                .legend('^', Tile.ground().damage(1));
        String page = Pages.of(Scenario.builder(map)
                .walls(Stream.generate(() -> star(random)).limit(10_000).toArray(Wall[]::new))
                .colony(Colony.named("red").policy("idle").cells(Cell.scattered(50_000)))
                .stopAfter(2.5)
                .build());

        assertThat(page.length()).isBetween(MOST_PAGE_BYTES / 2, MOST_PAGE_BYTES);
        assertThat(headerOf(page)).contains("a frame every", "as few as 1 in 2 corners of a wall");
    }

    private static Wall star(Random random) {
        double x = random.nextDouble(500_000);
        double y = random.nextDouble(500_000);
        double[] coordinates = new double[2 * 26];
        for (int corner = 0; corner < 26; corner++) {
            double radius = random.nextDouble(100, 300);
            coordinates[2 * corner] = x + radius * Math.cos(corner * Math.PI / 13);
            coordinates[2 * corner + 1] = y + radius * Math.sin(corner * Math.PI / 13);
        }
        return Wall.polygon(coordinates);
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

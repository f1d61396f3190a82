package org.cellcolony.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.Cell;
import org.cellcolony.Colony;
import org.cellcolony.Edit;
import org.cellcolony.Food;
import org.cellcolony.Scenario;
import org.cellcolony.ScenarioBuilder;
import org.cellcolony.Tile;
import org.cellcolony.TileMap;
import org.cellcolony.Wall;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.rules.StopWhen;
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

    @Test
    void aLargeMapThatChangesInEveryTickFitsBesideFramesThatFillThePage() throws IOException {
        Random random = new Random(1);
        List<String> rows = Stream.generate(() -> random.ints(1024, 0, 3)
                        .mapToObj(kind -> ".~^".substring(kind, kind + 1))
                        .collect(Collectors.joining()))
                .limit(1024)
                .toList();
        TileMap map = TileMap.of(500, rows)
                .legend('~', Tile.ground().speed(0.5))
                .legend('^', Tile.ground().damage(1));
        String page = Pages.of(Scenario.builder(map)
                .colony(Colony.named("red").policy("idle").cells(Cell.scattered(40_000)))
                .rule(
                        "paver",
                        tick -> tick.edit(Edit.setTile(
                                500.0 * tick.world().tick(),
                                1,
                                Tile.ground().speed(0.1).damage(2))))
                .stopAfter(2.5)
                .build());

        assertThat(page.length()).isBetween(MOST_PAGE_BYTES / 2, MOST_PAGE_BYTES);
        assertThat(headerOf(page)).contains("a frame every", "walls and tiles every 4 ticks");
    }

    @Test
    void theMostCellVariablesFitThoughNoneDeflates() throws IOException {
        ScenarioBuilder builder = Scenario.builder(100_000, 100_000)
                .colony(Colony.named("red").policy("idle").cells(Cell.scattered(30_000)))
                .stopAfter(0.6);
        List<String> names =
                IntStream.range(0, 64).mapToObj(index -> "v" + index).toList();
        names.forEach(name -> builder.cellVariable(name, 0));
        builder.rule("noise", tick -> {
            if (tick.world().tick() == 1) {
                tick.cells()
                        .forEach(cell -> names.forEach(
                                name -> tick.setVariable(cell, name, tick.random(cell.id(), name.hashCode()))));
            }
        });
        String page = Pages.of(builder.build());

        assertThat(page.length()).isBetween(MOST_PAGE_BYTES / 2, MOST_PAGE_BYTES);
        assertThat(headerOf(page)).contains("a frame every 2 ticks, as few as 1 in 8 cells");
    }

    @Test
    void manyMeasuresAreThinnedAndWorkedOutOnlyForSamples() throws IOException {
        AtomicLong calls = new AtomicLong();
        ScenarioBuilder builder = oneCellFor(200);
        for (int index = 0; index < 256; index++) {
            builder.measure("m" + index, world -> Math.sqrt((double) calls.incrementAndGet()));
        }
        String page = Pages.of(builder.build());

        assertThat(page.length()).isLessThan(3_000_000);
        assertThat(headerOf(page)).contains("it keeps measures and the world's variables every 8 ticks");
        // Of 4,001 ticks: 512 at a spacing of 1, and about 256 more at each of 2, 4 and 8.
        assertThat(calls.get() / 256).isBetween(1200L, 1300L);
    }

    @Test
    void teamsThatChangeInEveryTickAreThinned() throws IOException {
        List<String> teams = List.of("é".repeat(50), "ø".repeat(50), "å".repeat(50));
        ScenarioBuilder builder = oneCellFor(100);
        teams.forEach(
                team -> builder.colony(Colony.named("of " + team).team(team).cells(Cell.at(50, 50))));
        builder.rule(
                "turncoat",
                tick -> tick.edit(
                        Edit.setTeam("red", teams.get((int) (tick.world().tick() % 3)))));

        assertThat(headerOf(Pages.of(builder.build())))
                .contains("it keeps teams every 16 ticks")
                .hasSizeLessThan(250_000);
    }

    private static ScenarioBuilder oneCellFor(double seconds) {
        return Scenario.builder(200, 200)
                .colony(Colony.named("red").cells(Cell.at(100, 100)))
                .stopWhen(StopWhen.NEVER)
                .stopAfter(seconds);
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

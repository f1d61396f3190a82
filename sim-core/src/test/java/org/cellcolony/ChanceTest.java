package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.cellcolony.Fixtures.EATER;
import static org.cellcolony.Fixtures.playedBy;

import java.util.DoubleSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cellcolony.event.Event;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Death by chance, spreads, and the lottery. Bounds are four standard errors. */
class ChanceTest {
    private static final int CELLS = 2000;

    private static World crowd(Map<String, ?> values) {
        World world = Worlds.idle(Worlds.plain("")
                .with("traits.radius", 1)
                .with("colonies.red.cells", "[{count: " + CELLS + "}]")
                .with(values));
        world.recordEvents(true);
        return world;
    }

    /** For the first cells alone. */
    private static DoubleSummaryStatistics timesOf(Event.Kind kind, World world) {
        return world.takeEvents().stream()
                .filter(event -> event.kind() == kind && event.id() <= CELLS)
                .mapToDouble(event -> (double) event.tick() * world.tickSeconds())
                .summaryStatistics();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 2})
    void deathByChanceIsExponentialAndHasItsOwnCauseAndCounter(double tick) {
        World world = crowd(Map.of("traits.deathRate", 0.25, "world.tickSeconds", tick));
        world.advance(4);

        Colony red = world.colony("red");
        double spared = Math.exp(-1);
        assertThat((double) red.population())
                .isCloseTo(CELLS * spared, within(4 * Math.sqrt(CELLS * spared * (1 - spared))));
        assertThat(red.chanceDeaths()).isEqualTo(CELLS - red.population());
        assertThat(Measures.of(world.scenario()).valuesOf(red))
                .containsEntry("chanceDeaths", (double) red.chanceDeaths());
        assertThat(world.takeEvents())
                .isNotEmpty()
                .allMatch(event -> event.cause().equals(Optional.of(Event.Cause.CHANCE)));
    }

    @Test
    void lifetimesSpreadEvenlyBothWays() {
        World world = crowd(Map.of("traits.lifetime", 5, "traits.lifetimeSpread", 2));
        world.advance(8);

        DoubleSummaryStatistics deaths = timesOf(Event.Kind.DIED, world);
        assertThat(world.colony("red").aged()).isEqualTo(CELLS);
        assertThat(new double[] {deaths.getMin(), deaths.getMax()})
                .containsExactly(new double[] {3.05, 7.05}, within(1e-9));
        assertThat(deaths.getAverage()).isCloseTo(5.05, within(4 * 4 / Math.sqrt(12 * CELLS)));
    }

    @Test
    void splitsWaitEvenly() {
        World world = crowd(Map.of(
                "fields",
                "[{name: broth, mesh: 1000, concentration: 1}]",
                "uptake.broth",
                "{rate: 1, half: 0}",
                "traits.splitSpread",
                1));
        world.advance(4.5);

        DoubleSummaryStatistics splits = timesOf(Event.Kind.SPLIT, world);
        assertThat(splits.getCount()).isEqualTo(CELLS);
        assertThat(new double[] {splits.getMin(), splits.getMax()})
                .containsExactly(new double[] {3.05, 4.05}, within(1e-9));
        assertThat(splits.getAverage()).isCloseTo(3.55, within(4 / Math.sqrt(12 * CELLS)));
    }

    @ParameterizedTest
    @CsvSource({
        "hunger, 1, 100, 200, 200",
        "hunger, 9, 1, 200, 200",
        "lottery, 1, 100, 72, 128",
        "lottery, 9, 1, 72, 128"
    })
    void aLotteryGivesTheHungriestNoBetterChanceOfASeatOrTheLastUnit(
            String contest, int seats, int units, int least, int most) {
        Scenario scenario = Worlds.plain("").with(Map.of("world.contest", contest, "traits.feedInterval", 0));

        assertThat(IntStream.range(0, 200)
                        .filter(seed -> {
                            World world = playedBy(EATER, scenario).seed(seed).build();
                            Cell hungriest = world.addCell("red", 100, 100);
                            world.step();
                            world.addCell("blue", 140, 100);
                            world.addFood(Food.at(120, 100).seats(seats).amount(units));
                            world.step();
                            return hungriest.meals() == 1;
                        })
                        .count())
                .isBetween((long) least, (long) most);
    }
}

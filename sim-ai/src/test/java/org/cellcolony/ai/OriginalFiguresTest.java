package org.cellcolony.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.cellcolony.Cell;
import org.cellcolony.Colony;
import org.cellcolony.Food;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.junit.jupiter.api.Test;

/** Holds the classic scenario to the figures of the original C++ game: the medians of its seeds 1 to 200. */
class OriginalFiguresTest {
    /** Seconds, cells, units of food. */
    private static final int[][] MEDIANS = {
        {10, 6, 988},
        {20, 12, 964},
        {30, 24, 926},
        {40, 46, 866},
        {50, 70, 748},
        {60, 102, 611},
        {70, 158, 460},
        {80, 180, 328},
        {90, 111, 214}
    };

    private record Run(List<Integer> cells, List<Double> food) {}

    @Test
    void ourMediansOverAHundredSeedsAreWithinTenPercent() {
        Scenario classic = Scenarios.classic();
        List<Run> runs = LongStream.rangeClosed(1, 100)
                .parallel()
                .mapToObj(seed -> record(World.builder(classic).seed(seed).build()))
                .toList();
        for (int[] expected : MEDIANS) {
            int tick = 20 * expected[0];
            assertNear(
                    "cells at " + expected[0],
                    runs.stream().mapToDouble(run -> run.cells().get(tick)),
                    expected[1]);
            assertNear(
                    "food at " + expected[0],
                    runs.stream().mapToDouble(run -> run.food().get(tick)),
                    expected[2]);
        }
        assertNear("peak", runs.stream().mapToDouble(run -> Collections.max(run.cells())), 183);
        assertNear("extinction", runs.stream().mapToDouble(run -> (run.cells().size() - 1) * 0.05), 148);
    }

    @Test
    void aLoneCellEatsThreeTimesAndSplitsASecondLater() {
        List<List<Long>> runs = LongStream.rangeClosed(1, 200)
                .mapToObj(OriginalFiguresTest::mealAndSplitTicks)
                .toList();
        double[] expected = {3.8, 7.3, 10.6};
        for (int meal = 0; meal < 3; meal++) {
            int index = meal;
            assertNear(
                    "meal " + (meal + 1), runs.stream().mapToDouble(ticks -> ticks.get(index) * 0.05), expected[meal]);
        }
        assertThat(runs).allMatch(ticks -> ticks.get(3) - ticks.get(2) == 20);
    }

    @Test
    void twoEnemiesTwoHundredApartStrikeOnTime() {
        World world = World.builder(1000, 1000)
                .colony("red", Policies.classic())
                .colony("blue", Policies.classic())
                .build();
        world.addCell("red", 400, 500);
        Cell blue = world.addCell("blue", 600, 500);
        while (blue.health() == 40) {
            world.step();
        }
        assertThat(world.seconds()).isEqualTo(2.35);
        while (blue.health() > 0) {
            world.step();
        }
        assertThat(world.seconds()).isCloseTo(5.4, within(0.051));
    }

    private static List<Long> mealAndSplitTicks(long seed) {
        World world = World.builder(1000, 1000)
                .seed(seed)
                .colony("red", Policies.classic())
                .build();
        world.addFood(Food.at(500, 500));
        world.addCell("red", 500, 500);
        Colony red = world.colony("red");
        List<Long> ticks = new ArrayList<>();
        while (red.splits() == 0 && red.population() > 0) {
            world.step();
            if (red.meals() + red.splits() > ticks.size()) {
                ticks.add(world.tick());
            }
        }
        return ticks;
    }

    private static Run record(World world) {
        Run run = new Run(new ArrayList<>(), new ArrayList<>());
        while (true) {
            run.cells().add(world.population());
            run.food().add(world.foodLeft());
            if (world.stopReason().isPresent()) {
                return run;
            }
            world.step();
        }
    }

    private static void assertNear(String what, DoubleStream values, double original) {
        double[] sorted = values.sorted().toArray();
        double median = (sorted[sorted.length / 2 - 1] + sorted[sorted.length / 2]) / 2;
        System.out.printf(Locale.ROOT, "%s: ours %.2f, the original's %.1f%n", what, median, original);
        assertThat(median).as(what).isCloseTo(original, withinPercentage(10));
    }
}

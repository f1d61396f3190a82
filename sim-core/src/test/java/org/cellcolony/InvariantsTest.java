package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.cellcolony.Fixtures.ERRATIC;
import static org.cellcolony.Fixtures.playedBy;
import static org.cellcolony.Fixtures.randomScenario;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class InvariantsTest {
    @Property(tries = 120, seed = "2")
    void randomPlayKeepsTheBooksAndTheBounds(@ForAll long seed) {
        World world = playedBy(ERRATIC, randomScenario(seed).with("food", withoutRegrowth(seed)))
                .build();
        List<Integer> start = world.colonies().stream().map(Colony::population).toList();
        for (int tick = 0; tick < 250; tick++) {
            // A base takes its last crumb with it when it disappears.
            double edible = world.food().stream()
                    .filter(food -> food.amount() >= 1)
                    .mapToDouble(Food::amount)
                    .sum();
            long meals = meals(world);
            world.step();
            assertThat(world.foodLeft()).isCloseTo(edible - (double) (meals(world) - meals), within(1e-6));
            checkPopulations(world, start);
            checkSeatsAndBounds(world);
        }
    }

    @Property(tries = 120, seed = "3")
    void regrowthAddsExactlyItsRateUpToTheFirstAmount(@ForAll long seed) {
        Scenario scenario = randomScenario(seed)
                .with("food", List.of(Map.of("count", 4, "amount", 3, "regrowth", 0.5, "radius", 200)));
        World world = playedBy(ERRATIC, scenario).build();
        for (int tick = 0; tick < 150; tick++) {
            double grown = world.food().stream()
                    .mapToDouble(food -> Math.min(3, food.amount() + 0.5 * world.tickSeconds()))
                    .sum();
            long meals = meals(world);
            world.step();
            assertThat(world.foodLeft()).isCloseTo(grown - (double) (meals(world) - meals), within(1e-6));
            checkSeatsAndBounds(world);
        }
    }

    @Property(tries = 60, seed = "4")
    void storageOrderChangesNothing(@ForAll long seed) {
        Scenario scenario = randomScenario(seed).with("world.maxCells", 5000);
        World plain = playedBy(ERRATIC, scenario).build();
        World shuffled = playedBy(ERRATIC, scenario).build();
        // The same cells come and go in both worlds, but the order of removal leaves the rest in other rows.
        List<Cell> plainExtras = addExtras(plain);
        List<Cell> shuffledExtras = addExtras(shuffled);
        Collections.shuffle(shuffledExtras, new Random(seed));
        plainExtras.stream().filter(cell -> cell.id() % 200 != 0).forEach(plain::remove);
        shuffledExtras.stream().filter(cell -> cell.id() % 200 != 0).forEach(shuffled::remove);
        for (int tick = 0; tick < 80; tick++) {
            plain.step();
            shuffled.nearestCell(0, 0);
            shuffled.step();
        }
        assertThat(shuffled.hash()).isEqualTo(plain.hash());
    }

    private static List<Cell> addExtras(World world) {
        Random random = new Random(1);
        return IntStream.range(0, 2500)
                .mapToObj(index ->
                        world.addCell("c1", random.nextDouble(world.width()), random.nextDouble(world.height())))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static List<Map<String, Object>> withoutRegrowth(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return IntStream.range(0, 6)
                .mapToObj(index -> Map.<String, Object>of(
                        "count",
                        1,
                        "amount",
                        random.nextDouble(20),
                        "seats",
                        random.nextInt(7),
                        "radius",
                        random.nextDouble(10, 250)))
                .toList();
    }

    private static long meals(World world) {
        return world.colonies().stream().mapToLong(Colony::meals).sum();
    }

    private static void checkPopulations(World world, List<Integer> start) {
        Map<Colony, Long> counted =
                world.cells().stream().collect(Collectors.groupingBy(Cell::colony, Collectors.counting()));
        for (Colony colony : world.colonies()) {
            long deaths = colony.starved() + colony.aged() + colony.killed();
            assertThat((long) colony.population())
                    .isEqualTo(counted.getOrDefault(colony, 0L))
                    .isEqualTo(start.get(colony.index()) + colony.births() - colony.splits() - deaths);
        }
    }

    private static void checkSeatsAndBounds(World world) {
        List<Cell> cells = world.cells();
        for (Food food : world.food()) {
            long seated = cells.stream()
                    .filter(cell -> cell.seat().equals(Optional.of(food)))
                    .count();
            assertThat(seated).isEqualTo(food.seatsTaken()).isLessThanOrEqualTo(food.seats());
            assertThat(food.amount()).isBetween(0.0, food.fullAmount());
        }
        assertThat(cells)
                .allMatch(cell -> cell.x() >= cell.radius()
                        && cell.x() <= world.width() - cell.radius()
                        && cell.y() >= cell.radius()
                        && cell.y() <= world.height() - cell.radius());
    }
}

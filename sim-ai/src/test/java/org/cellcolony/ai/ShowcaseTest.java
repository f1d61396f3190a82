package org.cellcolony.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.cellcolony.Scenario;
import org.cellcolony.Snapshot;
import org.cellcolony.World;
import org.cellcolony.rules.StopReason;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShowcaseTest {
    private static double finalFeedInterval(Scenario scenario, long seed) {
        World world = World.builder(scenario).seed(seed).build();
        world.run();
        return world.colonies().get(0).mean(Trait.FEED_INTERVAL).orElseThrow();
    }

    private static double[] overSeeds(Scenario scenario) {
        return LongStream.rangeClosed(1, 8)
                .parallel()
                .mapToDouble(seed -> finalFeedInterval(scenario, seed))
                .sorted()
                .toArray();
    }

    /** The prediction: with no mutation, do cells a second slower to feed, and paid for it, oust the others? */
    private static boolean isSlowerFitter(Scenario habitat) {
        World world = World.of(habitat.with(Map.of(
                "mutation",
                Map.of(),
                "species",
                List.of(Map.of("name", "slow", "traits", Map.of("feedInterval", 5, "starveAfter", 24))),
                "colonies.0.cells",
                List.of(Map.of("count", 30), Map.of("count", 30, "species", "slow")))));
        world.run();
        return 2
                        * world.cells().stream()
                                .filter(cell -> cell.species().isPresent())
                                .count()
                > world.population();
    }

    /** Where seats are short, reserves win the wait for one. Where there are seats for all, quick meals win the race. */
    @ParameterizedTest
    @CsvSource({"8, 300, true", "1000, 80, false"})
    void theMeanMovesTowardTheFitterTypeOnEverySeed(int seats, double seconds, boolean isSlowerFitter) {
        Scenario habitat = Scenarios.evolution()
                .with(Map.of("food.0.seats", seats, "food.0.regrowth", seats / 2.0, "stop.seconds", seconds));
        assertThat(isSlowerFitter(habitat)).isEqualTo(isSlowerFitter);
        double[] means = overSeeds(habitat);
        System.out.println(seats + " seats: mean feedInterval, from 4: " + Arrays.toString(means));
        assertThat(Arrays.stream(means)).allMatch(mean -> isSlowerFitter ? mean > 4.05 : mean < 3.95);
    }

    @Test
    void theMeanStaysWithMutationOff() {
        assertThat(overSeeds(Scenarios.evolution().with("mutation.feedInterval.chance", 0)))
                .containsOnly(4.0);
    }

    @ParameterizedTest
    @CsvSource({"maze, fast", "maze, rigid", "siege, fast", "siege, rigid", "evolution, fast", "evolution, rigid"})
    void aRestoredOrForkedShowcaseGoesOnExactly(String name, String physics) {
        World world = World.builder(Scenarios.find(name).orElseThrow().with("world.physics", physics))
                .seed(3)
                .build();
        for (double seconds : new double[] {21.35, 8.1}) {
            world.advance(seconds);
            World restored = Snapshot.fromBytes(world.snapshot().toBytes()).restore();
            World fork = world.fork();
            world.recordEvents(true);
            restored.recordEvents(true);
            Stream.of(fork, world, restored).forEach(each -> each.advance(12));
            assertThat(List.of(restored.hash(), fork.hash())).containsOnly(world.hash());
            assertThat(restored.takeEvents()).isEqualTo(world.takeEvents());
            world.recordEvents(false);
        }
    }

    /** Between them they hold a map, walls, routes, species, conditions, objectives and mutated traits. */
    @ParameterizedTest
    @CsvSource({"maze, 0868cece8258f611", "siege, 1497e8b8f2ab512d", "evolution, 4850aff58b52bb8f"})
    void theFormatOneFixturesOpenAndPlayOn(String name, String hashAtSeventySeconds) {
        World world = Snapshot.load(Path.of("src/test/resources/fixtures", name + "-format-1.snapshot"))
                .stopAfter(70)
                .restore();
        world.run();
        assertThat(world.hash()).isEqualTo(hashAtSeventySeconds);
    }

    @Test
    void theSiegeIsWonOnObjectivesByEitherSide() {
        List<String> winners = LongStream.rangeClosed(1, 60)
                .parallel()
                .mapToObj(seed -> {
                    World world = World.builder(Scenarios.siege()).seed(seed).build();
                    return world.run() == StopReason.OBJECTIVES
                            ? world.winner().orElseThrow().name()
                            : "undecided";
                })
                .toList();
        System.out.println(
                "siege: " + winners.stream().collect(Collectors.groupingBy(name -> name, Collectors.counting())));
        assertThat(Collections.frequency(winners, "red")).isBetween(20, 40);
        assertThat(Collections.frequency(winners, "blue")).isBetween(20, 40);
    }

    @Test
    void theColoniesOfTheMazeFindEachOther() {
        World world = World.of(Scenarios.maze());
        world.run();
        assertThat(world.colonies()).allMatch(colony -> colony.killed() > 0 && colony.births() > 50);
    }
}

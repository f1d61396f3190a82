package org.cellcolony.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.cellcolony.Terrain;
import org.cellcolony.World;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.policy.Policy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LevelsTest {
    @Test
    void eachLevelLooksTheSameFromBothSidesAndAllOfItCanBeReached() {
        Set<String> hashes = new HashSet<>();
        Set<Integer> objectiveCounts = new HashSet<>();
        for (int seed = 0; seed < 60; seed++) {
            List<Boolean> reachable = new ArrayList<>();
            List<double[]> places = new ArrayList<>();
            Policy surveyor = (cell, next) -> places.forEach(place -> reachable.add(cell.canReach(place[0], place[1])));
            World world = World.builder(
                            Scenarios.level(seed).with(Map.of("traits.feedCooldown", 0, "traits.attackCooldown", 0)))
                    .policy("red", surveyor)
                    .build();
            assertMirrored(world);
            world.food().forEach(base -> places.add(new double[] {base.x(), base.y()}));
            world.objectives().forEach(objective -> places.add(new double[] {objective.x(), objective.y()}));
            world.step();

            assertThat(reachable).isNotEmpty().containsOnly(true);
            assertThat(world.warnings()).isEmpty();
            hashes.add(world.hash());
            objectiveCounts.add(world.objectives().size());
        }
        assertThat(hashes).hasSize(60);
        assertThat(objectiveCounts).contains(0, 3);
    }

    private static void assertMirrored(World world) {
        Terrain terrain = world.terrain();
        for (int x = 30; x < world.width(); x += 60) {
            for (int y = 30; y < world.height(); y += 60) {
                assertThat(groundAt(terrain, x, y)).isEqualTo(groundAt(terrain, world.width() - x, world.height() - y));
            }
        }
        assertThat(world.food().stream()
                        .map(base -> List.of(base.x(), base.y(), base.amount(), base.radius(), base.seats())))
                .containsExactlyInAnyOrderElementsOf(world.food().stream()
                        .map(base -> List.of(
                                world.width() - base.x(),
                                world.height() - base.y(),
                                base.amount(),
                                base.radius(),
                                base.seats()))
                        .toList());
        assertThat(world.objectives().stream().map(each -> List.of(each.x(), each.y())))
                .containsExactlyInAnyOrderElementsOf(world.objectives().stream()
                        .map(each -> List.of(world.width() - each.x(), world.height() - each.y()))
                        .toList());
        assertThat(world.colony("red").population())
                .isPositive()
                .isEqualTo(world.colony("blue").population());
    }

    private static List<Object> groundAt(Terrain terrain, double x, double y) {
        return List.of(terrain.isWall(x, y), terrain.speedAt(x, y), terrain.damageAt(x, y));
    }

    @Test
    void aSeedNamesItsLevelForGood() {
        assertThat(IntStream.range(0, 20)
                        .mapToObj(seed ->
                                Scenarios.find("Level:" + seed).orElseThrow().toJson())
                        .toList()
                        .hashCode())
                .isEqualTo(388780755);
    }

    @ParameterizedTest
    @ValueSource(strings = {"level:", "level:-1", "level:1.5", "level:1..3"})
    void aBadSeedIsNamed(String name) {
        assertThatThrownBy(() -> Scenarios.find(name))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll(name, "level:7");
    }
}

package org.cellcolony.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.cellcolony.Cell;
import org.cellcolony.World;
import org.cellcolony.error.InvalidInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class ScenesTest {
    @ParameterizedTest
    @FieldSource("org.cellcolony.benchmarks.Scenes#NAMES")
    void aSceneHasAboutTenThousandCellsAndMostMoveOrAreStruck(String name) {
        try (World world = World.of(Scenes.named(name))) {
            world.advance(2);
            Set<List<Double>> before =
                    world.cells().stream().map(ScenesTest::placeAndHealth).collect(Collectors.toSet());
            world.step();

            assertThat(world.population()).isBetween(9_900, 10_300);
            assertThat(world.cells().stream()
                            .filter(cell -> !before.contains(placeAndHealth(cell)))
                            .count())
                    .isGreaterThan(5_000);
        }
    }

    private static List<Double> placeAndHealth(Cell cell) {
        return List.of(cell.x(), cell.y(), cell.health());
    }

    @Test
    void anUnknownSceneIsRefusedByName() {
        assertThatThrownBy(() -> Scenes.named("crows"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("crows", "crowd");
    }
}

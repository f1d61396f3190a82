package org.cellcolony.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.cellcolony.World;
import org.cellcolony.error.InvalidInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class ScenesTest {
    @ParameterizedTest
    @FieldSource("org.cellcolony.benchmarks.Scenes#NAMES")
    void aSceneHasAboutTenThousandCellsAndManyOfThemAreAwake(String name) {
        try (World world = World.of(Scenes.named(name))) {
            world.advance(2);

            assertThat(world.population()).isBetween(9_900, 10_300);
            assertThat(world.cells().stream().filter(cell -> !cell.isResting()).count())
                    .isGreaterThan(3_000);
        }
    }

    @Test
    void anUnknownSceneIsRefusedByName() {
        assertThatThrownBy(() -> Scenes.named("crows"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("crows", "crowd");
    }
}

package org.cellcolony.ai;

import static org.assertj.core.api.Assertions.assertThat;

import org.cellcolony.World;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BuiltInWarningsTest {
    @ParameterizedTest
    @MethodSource("org.cellcolony.ai.Scenarios#names")
    void aBuiltInScenarioStartsWithNoWarning(String name) {
        try (World world = World.builder(Scenarios.find(name).orElseThrow()).build()) {
            assertThat(world.warnings()).isEmpty();
        }
    }
}

package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class MeasuresTest {
    private static final Scenario SCENARIO = Scenario.parse("""
            world: {width: 500, height: 500}
            mutation: {speed: {min: 10, max: 200, step: 5}}
            colonies:
              - {name: red, cells: [{x: 100, y: 100, count: 3}], neutral: no}
              - {name: wild, neutral: yes}
              - {name: blue}
            food: [{x: 100, y: 100, amount: 12.5}]
            """);

    @Test
    void aMeasureIsReadByNameAndIsNanWithNothingToMeasure() {
        WorldBuilder builder = World.builder(SCENARIO);
        SCENARIO.policies().keySet().forEach(colony -> builder.policy(colony, (cell, next) -> {}));
        World world = builder.build();
        Measures measures = Measures.of(SCENARIO);

        assertThat(measures.colonyMeasureNames())
                .startsWith("population", "births", "meals", "starved", "aged", "killed");
        assertThat(measures.valuesOf(world.colony("red")).keySet())
                .containsExactlyElementsOf(measures.colonyMeasureNames());
        assertThat(measures.valuesOf(world.colony("red"))).containsEntry("population", 3.0);
        assertThat(measures.valuesOf(world.frame())).containsEntry("food", 12.5);
        assertThat(measures.meanNames()).containsExactly("mean.speed");
        assertThat(measures.meansOf(world.colony("red"))).containsEntry("mean.speed", 70.0);
        assertThat(measures.meansOf(world.colony("blue")).get("mean.speed")).isNaN();
    }

    @Test
    void aScenarioSaysWhoCanWinAndHowManyTicksATimeIs() {
        assertThat(SCENARIO.contenders()).containsExactly("red", "blue");
        assertThat(SCENARIO.ticksIn(0.075)).isEqualTo(2);
        assertThat(SCENARIO.ticksIn(0.07)).isEqualTo(1);
        assertThatThrownBy(() -> SCENARIO.ticksIn(-1)).hasMessageContaining("seconds: -1 is not allowed");
    }
}

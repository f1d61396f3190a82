package org.cellcolony.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScenariosTest {
    @Test
    void theMeadowHasTenCellsAtEachBaseInBlocksOfEight() {
        World world = World.of(Scenarios.find("Meadow:18").orElseThrow());
        assertThat(world.population()).isEqualTo(18 * 18 * 10);
        assertThat(world.food()).hasSize(18 * 18).allSatisfy(base -> {
            int a = (int) (base.x() - 125) / 250;
            int b = (int) (base.y() - 125) / 250;
            assertThat(world.cellsInCircle(base.x(), base.y(), 95))
                    .hasSize(10)
                    .allMatch(cell -> cell.colony().index() == (a / 8) % 2 + 2 * ((b / 8) % 2));
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"meadow:0", "meadow:x", "meadow:708", "meadow:99999999999"})
    void aBadSideIsRefused(String name) {
        assertThatThrownBy(() -> Scenarios.find(name)).hasMessageContaining("from 1 to the limit of 707");
    }

    @Test
    void policyNamesAreCheckedWithTheRestOfTheScenario() {
        assertThat(Scenarios.classic()
                        .with("colonies.red.policy", "Classic")
                        .policies()
                        .get("red")
                        .name())
                .isEqualTo("classic");
        assertThatThrownBy(() -> Scenarios.classic()
                        .with(Map.of("colonies.red.policy", "clasic", "colonies.blue.parameters.zeal", 1)))
                .hasMessageContainingAll("did you mean 'classic'", "parameters.zeal: unknown key");
    }

    @Test
    void everyBuiltInScenarioFitsTheSchemaAndReadsBackFromYaml() {
        var schema = com.networknt.schema.SchemaRegistry.withDefaultDialect(
                        com.networknt.schema.SpecificationVersion.DRAFT_7)
                .getSchema(Scenario.jsonSchema());
        assertThat(Scenarios.names()).hasSize(6).allSatisfy(name -> {
            Scenario scenario = Scenarios.find(name).orElseThrow();
            assertThat(schema.validate(scenario.toJson(), com.networknt.schema.InputFormat.JSON))
                    .isEmpty();
            assertThat(Scenario.parse(scenario.toYaml()).toJson()).isEqualTo(scenario.toJson());
        });
    }

    @Test
    void aSteadyTickAllocatesNothing() {
        var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        World world = World.of(Scenarios.meadow(16));
        world.advance(15);
        int allocatingTicks = 0;
        for (int tick = 0; tick < 400; tick++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            world.step();
            allocatingTicks += threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
        }
        assertThat(allocatingTicks)
                .as("ticks in which a column or list had to grow")
                .isLessThanOrEqualTo(10);
    }
}

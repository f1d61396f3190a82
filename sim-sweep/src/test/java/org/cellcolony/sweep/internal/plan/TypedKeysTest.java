package org.cellcolony.sweep.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.internal.document.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedKeysTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            colonies.red.traits.speed | colonies.0.traits.speed | colonies.red.traits.speed
            colonies.0.traits.speed   | colonies.0.traits.speed | colonies.0.traits.speed
            colonies[1].traits.speed  | colonies.1.traits.speed | colonies[1].traits.speed
            colonies.*.traits.speed   | colonies.1.traits.speed | colonies.*.traits.speed
            colonies.blue.traits      | colonies.1.traits.sped  | colonies.blue.traits.sped
            colonies                  | colonies.1.name         | colonies.1.name
            world.width               | colonies.1.cells.0.at   | colonies.blue.cells.0.at
            world.width               | food.7.amount           | food.7.amount
            """)
    void aProblemsPathIsSpeltAsThePlanHasIt(String key, String path, String expected) {
        Plan plan = PlanReader.read(Node.of(Map.of("scenario", "duel", "vary", Map.of(key, List.of(1)))));

        assertThat(new TypedKeys(plan, Scenarios.duel()).respell("plan.yaml:3: " + path + ": 0.5 is not allowed"))
                .isEqualTo("plan.yaml:3: " + expected + ": 0.5 is not allowed");
    }

    @Test
    void anEntryThatThePlanAddsGoesByItsName() {
        Plan plan = PlanReader.read(
                Node.of(Map.of("scenario", "duel", "set", Map.of("colonies.+", Map.of("name", "moss")))));

        assertThat(new TypedKeys(plan, Scenarios.duel()).respell("colonies.2.cells: no"))
                .isEqualTo("colonies.moss.cells: no");
    }
}

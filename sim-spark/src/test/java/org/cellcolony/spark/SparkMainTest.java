package org.cellcolony.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SparkMainTest {
    @Test
    void aSweepTakesTheMasterOfSparkSubmit() {
        assertThat(SparkMain.withMaster(List.of("--verbose", "sweep", "plan.yaml"), "yarn"))
                .containsExactly("--verbose", "sweep", "--spark=yarn", "plan.yaml");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"sweep p --spark local", "sweep p --spark=local", "sweep p --rerun 3", "run sweep", "--help"})
    void otherCommandsAreLeftAlone(String command) {
        List<String> args = List.of(command.split(" "));
        assertThat(SparkMain.withMaster(args, "yarn")).isEqualTo(args);
    }
}

package org.cellcolony.verification.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CommandLineTest {
    @ParameterizedTest
    @MethodSource("org.cellcolony.verification.release.Release#all")
    void everyReleasedCommandAndFlagIsStillAccepted(Release release) throws IOException {
        List<String> released = Files.readAllLines(release.flags());
        Set<String> now = Flags.facts();

        assertThat(released).contains("colony run: --seed takes 1");
        assertThat(released.stream().filter(fact -> !now.contains(fact) && !fact.endsWith(Flags.REQUIRED)))
                .as("gone or changed")
                .isEmpty();
        assertThat(now.stream()
                        .filter(fact -> fact.endsWith(Flags.REQUIRED) && !released.contains(fact))
                        .filter(fact -> released.contains(fact.substring(0, fact.indexOf(':') + 1))))
                .as("newly required by a released command")
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("org.cellcolony.verification.release.Release#all")
    void everyReleasedScenarioKeyAndPolicyIsStillKnown(Release release) throws IOException {
        List<String> released = Files.readAllLines(release.scenarioNames());

        assertThat(released).contains("key world.physics takes rigid", "policy forager: fleeDistance");
        assertThat(ScenarioNames.facts()).containsAll(released);
    }

    @Test
    void everyReleasedKeyAndColumnIsStillWritten(@TempDir Path folder) throws Exception {
        Set<String> now = OutputKeys.find(folder);

        for (Release release : Release.all()) {
            List<String> released = Files.readAllLines(release.outputKeys());
            assertThat(released).contains("run --json: hash is a string");
            assertThat(released.stream().filter(key -> !now.contains(key)))
                    .as("gone since " + release)
                    .isEmpty();
        }
    }
}

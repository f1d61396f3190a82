package org.cellcolony.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.policy.PolicyProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SkirmisherTest {
    private static URLClassLoader plugIn;
    private static Scenario duel;

    /** Compiles the example and lists it as a service, as a project that embeds the library would. */
    @BeforeAll
    static void giveRedTheSkirmisher(@TempDir Path classes) throws IOException {
        int status = ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(System.out, System.err, "-proc:none", "-d", classes.toString(), "policies/Skirmisher.java");
        assertThat(status).isZero();
        Path services = Files.createDirectories(classes.resolve("META-INF/services"));
        Files.writeString(services.resolve(PolicyProvider.class.getName()), "Skirmisher");
        plugIn = new URLClassLoader(new URL[] {classes.toUri().toURL()}, SkirmisherTest.class.getClassLoader());

        ClassLoader original = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(plugIn);
        try {
            duel = Scenario.parse(Scenarios.duel().toYaml()).with("colonies.red.policy", "skirmisher");
        } finally {
            Thread.currentThread().setContextClassLoader(original);
        }
    }

    @AfterAll
    static void closeThePlugIn() throws IOException {
        plugIn.close();
    }

    private static Scenario with(String parameter, double value) {
        return duel.with("colonies.red.parameters." + parameter, value);
    }

    private static String hashOf(Scenario scenario) {
        try (World world = World.of(scenario)) {
            world.runFor(60);
            return world.hash();
        }
    }

    @Test
    void eachParameterChangesTheRun() {
        String byDefault = hashOf(duel);
        assertThat(hashOf(with("fightDistance", 50))).isEqualTo(byDefault);
        assertThat(hashOf(with("fightDistance", 200))).isNotEqualTo(byDefault);
        assertThat(hashOf(with("fleeAtHealth", 0))).isNotEqualTo(byDefault);
    }

    @Test
    void aValueOutOfRangeIsRefusedByName() {
        assertThatThrownBy(() -> with("fleeAtHealth", 2))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("fleeAtHealth", "from 0 to 1");
        assertThatThrownBy(() -> with("fightDistance", -1))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("fightDistance", "from 0 to 600");
    }
}

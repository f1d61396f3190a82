package org.cellcolony.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LauncherTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "chess", "embed 1", "game x", "game 1 2", "lookahead 1 two", "thinclient 1"})
    void badArgumentsGetTheUsage(String line) {
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        assertThat(Launcher.launch(line.split(" ", -1), new PrintStream(errors, true, UTF_8)))
                .isEqualTo(2);
        assertThat(errors.toString(UTF_8)).startsWith("Usage: ./example");
    }
}

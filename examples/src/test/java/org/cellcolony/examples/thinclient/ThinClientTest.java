package org.cellcolony.examples.thinclient;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ThinClientTest {
    private static List<String> printed() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ThinClient.play(new PrintStream(out, true, UTF_8));
        return out.toString(UTF_8).lines().toList();
    }

    @Test
    void theOrderForBlueIsRefusedAndTheScoutFindsBlue() {
        List<String> lines = printed();
        assertThat(lines)
                .filteredOn(line -> line.startsWith("Refused"))
                .containsExactly(
                        "Refused \"player to all cells of blue: hold\": its issuer does not command all that it names");
        assertThat(lines.get(1)).contains("in sight  0 blue");
        assertThat(lines).anyMatch(line -> line.matches(".*in sight +[1-9]\\d* blue.*"));
    }

    @Test
    void theReadmeShowsWhatItPrints() throws IOException {
        assertThat(Files.readAllLines(Path.of("README.md"))).containsSequence(printed());
    }

    @Test
    void theClientDoesNotUseTheWorld() throws IOException {
        // A class file names every class that it uses.
        byte[] classFile =
                Files.readAllBytes(Path.of("target/classes/org/cellcolony/examples/thinclient/Client.class"));
        assertThat(new String(classFile, UTF_8))
                .contains("org/cellcolony/Frame")
                .doesNotContainPattern("org/cellcolony/World\\b")
                .doesNotContain("thinclient/Server");
    }
}

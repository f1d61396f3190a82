package org.cellcolony.examples.thinclient;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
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
                        "Refused \"player to all cells of blue: hold\": its issuer commands no cell that it selects");
        assertThat(lines.get(1)).contains("in sight  0 blue");
        assertThat(lines).anyMatch(line -> line.matches(".*in sight +[1-9]\\d* blue.*"));
    }

    @Test
    void theReadmeShowsWhatItPrints() throws IOException {
        List<String> readme = Files.readAllLines(Path.of("README.md"));
        List<String> lines = printed();
        List<String> play = lines.subList(0, lines.size() - 1);
        assertThat(readme).containsSequence(play);

        // The last line counts bytes, which differ a little between builds of zlib.
        List<Integer> shown = numbersIn(readme.get(Collections.indexOfSubList(readme, play) + play.size()));
        List<Integer> counted = numbersIn(lines.get(play.size()));
        assertThat(counted)
                .hasSize(3)
                .zipSatisfy(shown, (actual, expected) -> assertThat(actual).isCloseTo(expected, withinPercentage(5)));
    }

    private static List<Integer> numbersIn(String line) {
        return Pattern.compile("\\d+")
                .matcher(line)
                .results()
                .map(found -> Integer.valueOf(found.group()))
                .toList();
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

package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.cli.Result.colony;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.cellcolony.Scenario;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Names that would clear a terminal, set its title, and write over a line. */
class ControlCharactersTest {
    private static final String NAME = "a\033[2J\033]0;title\007\r\b\233\177z";
    private static final String IN_YAML = "\"a\\e[2J\\e]0;title\\a\\r\\b\\x9b\\x7fz\"";
    private static final String SHOWN = "a\\u001B[2J\\u001B]0;title\\u0007\\u000D\\u0008\\u009B\\u007Fz";
    private static final String STEERING = "(?!\r?\n|\t)\\p{Cc}";

    @TempDir
    Path folder;

    private Path scenario;

    @BeforeEach
    void writeTheFiles() throws IOException {
        scenario = Files.writeString(folder.resolve("world.yaml"), """
                name: NAME
                world: {width: 100, height: 100}
                stop: {seconds: 0.1}
                colonies:
                  - {name: NAME, cells: [{x: 9, y: 9, count: 2}]}
                  - {name: blue, cells: [{x: 90, y: 90}]}""".replace("NAME", IN_YAML));
        Files.writeString(folder.resolve("key.yaml"), "{colonies: [{name: red}], " + IN_YAML + ": 1}");
        Files.writeString(folder.resolve("plan.yaml"), "{scenario: world.yaml, vary: {colonies.x.policy: [idle]}}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | run @world.yaml
            0 | tune @world.yaml --colony NAME --vary speed=1..2 --games 1 --generations 1 --check-games 1 --out @t.yaml
            2 | tune @world.yaml --colony x --vary speed=1..2 --out @t.yaml
            2 | run @world.yaml --policy x=idle
            2 | run @world.yaml --policy x=idle --verbose
            2 | run duel --NAME
            2 | validate @key.yaml
            2 | validate @plan.yaml
            2 | sweep @plan.yaml --out @results
            2 | help NAME
            """)
    void aNameIsShownAsText(int code, String command) {
        Result result = colony(Stream.of(command.split(" "))
                .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)) : word.replace("NAME", NAME))
                .toArray());

        assertThat(result.out() + result.err()).contains(SHOWN).doesNotContainPattern(STEERING);
        assertThat(result.code()).isEqualTo(code);
    }

    @Test
    void printedDocumentsStillHoldTheName() {
        for (Result shown : new Result[] {colony("show", scenario), colony("show", scenario, "--json")}) {
            assertThat(shown.out()).doesNotContainPattern(STEERING);
            assertThat(Scenario.parse(shown.out()).name()).isEqualTo(NAME);
        }
        Result run = colony("run", scenario, "--json");
        assertThat(run.out()).doesNotContainPattern(STEERING);
        assertThat(run.json().at("/colonies/0/name").asString()).isEqualTo(NAME);
    }

    @Test
    void aLineBreakOrTabInAColonysNameLeavesTheTableInLine() throws IOException {
        Files.writeString(scenario, Files.readString(scenario).replace("blue", "\"b\\nl\\tue\""));

        assertThat(colony("run", scenario)
                        .out()
                        .lines()
                        .dropWhile(line -> !line.startsWith("colony "))
                        .limit(3))
                .anyMatch(line -> line.startsWith("b\\u000Al\\u0009ue "))
                .map(String::length)
                .satisfies(widths -> assertThat(widths.stream().distinct()).hasSize(1));
    }
}

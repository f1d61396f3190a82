package org.cellcolony;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cellcolony.Fixtures.ERRATIC;
import static org.cellcolony.Fixtures.playedBy;
import static org.cellcolony.Fixtures.step;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cellcolony.error.InvalidInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioFileTest {
    private static final String CLEAN = """
            name: café
            world: {width: 500, height: 400}
            traits:
              speed: 70
            colonies:
              - name: red
                cells: [{x: 100, y: 100, count: 4}]
              - name: blue
                cells: [{x: 300, y: 100, count: 4}]
            food:
              - {x: 120, y: 120, amount: 30}
            """;

    @TempDir
    Path folder;

    private static String outcome(Scenario scenario) {
        World world = playedBy(ERRATIC, scenario).build();
        step(world, 100);
        return scenario.name() + " " + world.hash();
    }

    private Scenario load(String name, byte[] bytes) throws IOException {
        return Scenario.load(Files.write(folder.resolve(name), bytes));
    }

    private void assertRefused(String name, String text, String... parts) {
        assertThatThrownBy(() -> load(name, text.getBytes(UTF_8)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll(parts);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void encodingsAndLineEndsDoNotMatter(String encoding) throws IOException {
        Scenario clean = Scenario.parse(CLEAN);
        for (String mark : encoding.equals("UTF-8") ? List.of("", "\uFEFF") : List.of("\uFEFF")) {
            byte[] yaml = (mark + CLEAN + "\n\n  \n").replace("\n", "\r\n").getBytes(encoding);
            assertThat(outcome(load("my world.YML", yaml))).isEqualTo(outcome(clean));
            assertThat(outcome(load("world.txt", (mark + clean.toJson()).getBytes(encoding))))
                    .isEqualTo(outcome(clean));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aWideEncodingWithNoMarkIsRefusedByName(String encoding) {
        for (String text : List.of(CLEAN, CLEAN.replace("é", "e"))) {
            assertThatThrownBy(() -> load("a.yaml", text.getBytes(encoding)))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContainingAll("a.yaml:1:", "UTF-16 or UTF-32 with no byte-order mark", "saved as UTF-8");
        }
    }

    @Test
    void aBadByteIsRefusedWithItsLine() {
        byte[] latin = ("# a comment\r\n".repeat(2000) + CLEAN).getBytes(StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> load("a.yaml", latin)).hasMessageContaining("a.yaml:2001: this is not UTF-8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            speed: 70 | speed: "70"
            speed: 70 | speed: 70.0
            speed: 70 | speed: 7e1
            count: 4  | count: 4.0
            name: red | name: no
            name: red | name: 007
            400}      | 400, physics: Fast}
            """)
    void spellingsDoNotMatter(String from, String to) {
        Scenario variant = Scenario.parse(CLEAN.replace(from, to));
        assertThat(outcome(variant)).isEqualTo(outcome(Scenario.parse(CLEAN)));
        assertThat(Scenario.parse(variant.toYaml()).policies()).isEqualTo(variant.policies());
    }

    @Test
    void jsonMayHaveCommentsAndTrailingCommas() throws IOException {
        String json =
                "// mine\n" + Scenario.parse(CLEAN).toJson().replace("\"speed\": 70", "\"speed\": 70, /* fast */");
        assertThat(outcome(load("a.json", json.getBytes(UTF_8)))).isEqualTo(outcome(Scenario.parse(CLEAN)));
    }

    @Test
    void anchorsAliasesAndMergesAreResolved() {
        Scenario scenario = Scenario.parse("""
                name: café
                x-parts: [&four {count: 4, y: 1}, &row {y: &hundred 100}]
                world: {width: 500, height: 400}
                colonies:
                  - {name: red, cells: [&group {<<: [*row, *four], x: *hundred}]}
                  - {name: blue, cells: [{x: 300, <<: *group}]}
                food: [{x: &at 120, y: *at, amount: 30}]
                """);
        assertThat(outcome(scenario)).isEqualTo(outcome(Scenario.parse(CLEAN)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            speed: 70   | sped: 70            | a.yaml:4: traits.sped: unknown key; did you mean 'speed'?
            speed: 70   | speed: 1,5          | a.yaml:4: traits.speed: '1,5' is not a number
            amount: 30  | amount: 1,5         | a.yaml:11: food.0.amount: '1,5' is not a number
            amount: 30  | x: 5                | a.yaml:11: food.0.x: duplicate key
            count: 4    | count: 2.5          | a.yaml:7: colonies.0.cells.0.count: 2.5 is not allowed; give a whole number
            `  speed`   | `\tspeed`           | a.yaml:4: speed: the line is indented with a tab
            speed: 70   | speed: .nan         | traits.speed: '.nan' is not allowed; give a number from 0 to 1,000,000
            speed: 70   | speed: 1e999        | traits.speed: 1e999 is not allowed
            speed: 70   | speed:              | traits.speed: expected a number, but found no value
            speed: 70   | speed: *fast        | *fast has no finished anchor
            width: 500  | width: -5           | a.yaml:2: world.width: -5 is not allowed
            width: 500  | width: 1000001      | from 1 to 1,000,000
            x: 300      | x: 501              | a.yaml:9: colonies.1.cells.0.x: 501 is not allowed; give a number from 0 to 500
            name: blue  | name: red           | a.yaml:8: colonies.1.name: two colonies are named 'red'
            count: 4    | count: 2500001      | 5,000,002 cells are over the limit of 5,000,000
            amount: 30} | amount: 3           | the text ends too early
            name: café  | format: 2           | format 2 is newer than this release
            name: café  | seed: 1e19          | seed: 1e19 is not allowed
            400}        | 400, physics: soft} | choose from fast, rigid
            """)
    void aMistakeIsNamedWithItsPlace(String from, String to, String message) {
        assertRefused("a.yaml", CLEAN.replace(from, to), message);
    }

    @Test
    void jsonMistakesAreNamedWithTheirPlace() {
        assertRefused("a.json", "{\n\"seed\": 1,\n\"seed\": 2}", "a.json:3: seed: duplicate key");
        assertRefused("a.json", "{\"traits\": {\n\"speed\": 1,5}}", "a.json:2: traits.speed: '1,5' is not a number");
        assertRefused("a.json", "{\"traits\": {\"speed\": NaN}}", "traits.speed: 'NaN' is not allowed");
        assertRefused("a.json", "{\"world\": {\"width\": 5", "ends too early");
    }

    @Test
    void allProblemsComeInOneGo() {
        String text = CLEAN.replace("70", "-1").replace("blue", "red").replace("amount", "amuont");
        assertThatThrownBy(() -> Scenario.parse(text))
                .isInstanceOfSatisfying(
                        InvalidInputException.class,
                        error -> assertThat(error.problems()).hasSize(3));
    }

    @Test
    void filesThatAreNoScenarioAreNamedAsSuch() {
        assertRefused("a.yaml", "", "is empty");
        assertRefused("a.yaml", "# nothing\n", "is empty");
        assertRefused("a.yaml", "just words", "expected keys with values");
        assertRefused("a.yaml", CLEAN + "---\n" + CLEAN, "second document");
        assertThatThrownBy(() -> load("a.yaml", CLEAN.getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContaining("a.yaml:1: this is not UTF-8");
        assertThatThrownBy(() -> Scenario.load(folder.resolve("none.yaml"))).hasMessageContaining("no such file");
        assertThatThrownBy(() -> Scenario.load(folder)).hasMessageContaining("is a folder");
    }

    @Test
    void limitsAreNamed() {
        assertRefused("a.yaml", " ".repeat((64 << 20) + 1), "limit of 64 MB");
        assertRefused("a.json", "[".repeat(100_000), "limit of 64 levels");
        assertRefused("a.yaml", "[".repeat(100_000), "limit of 64 levels");
        String colonies = IntStream.range(0, 65)
                .mapToObj(index -> "{name: c" + index + "}")
                .collect(Collectors.joining(","));
        assertRefused("a.yaml", "world: {width: 9, height: 9}\ncolonies: [" + colonies + "]", "limit of 64");
        String bomb = IntStream.range(1, 30)
                .mapToObj(level -> "x-" + level + ": &a" + level + " [" + ("*a" + (level - 1) + ",").repeat(9) + "]\n")
                .collect(Collectors.joining("", "x-0: &a0 1\n", ""));
        assertRefused("a.yaml", bomb, "limit of 1,000,000 values");
    }

    @Property(tries = 3000, seed = "8")
    void aDamagedFileIsReadOrRefusedButNeverCrashes(@ForAll long seed, @ForAll boolean isJson) {
        SplittableRandom random = new SplittableRandom(seed);
        StringBuilder text = new StringBuilder(isJson ? Scenario.parse(CLEAN).toJson() : CLEAN);
        String noise = "{}[]:,-&*!|>'\"%@`#?\\\t\n 0e.\u0007";
        for (int damage = random.nextInt(1, 4); damage > 0; damage--) {
            text.setCharAt(random.nextInt(text.length()), noise.charAt(random.nextInt(noise.length())));
        }
        text.setLength(random.nextBoolean() ? text.length() : random.nextInt(text.length()));
        Throwable thrown = org.assertj.core.api.Assertions.catchThrowable(() -> Scenario.parse(text.toString()));
        assertThat(thrown == null || thrown instanceof InvalidInputException)
                .as("%s for %s", thrown, text)
                .isTrue();
    }
}

package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Scenarios are read and written as YAML 1.2 has it. */
class YamlTest {
    private static final String REST = "world: {width: 900, height: 900}\ncolonies: [{name: red}]\n";

    @Test
    void tabsMayStandBetweenTokens() {
        String tabs = """
                world:\t{width: 900,\theight: 900}\t# the size
                \t
                colonies:\t
                  - name:\tred
                \t# where it starts
                    cells\t: [
                     \t{x: 100,\ty: 100}
                     ]
                food:
                  -\t{x: 5, y: 5}
                """;
        assertThat(Scenario.parse(tabs).toJson())
                .isEqualTo(Scenario.parse(tabs.replace('\t', ' ')).toJson());
    }

    @ParameterizedTest
    @ValueSource(strings = {"~", "null", "Null", "NULL", ""})
    void everyNullIsNoValue(String spelling) {
        assertThatThrownBy(() -> Scenario.parse(REST + "seed: " + spelling))
                .hasMessage("scenario:3: seed: expected a number, but found no value");
        assertThatThrownBy(() -> Scenario.parse(REST + "name: " + spelling))
                .hasMessageContainingAll("scenario:3: name:", "found no value", "need quotes");
        assertThat(Scenario.parse(REST + "name: '" + spelling + "'").name()).isEqualTo(spelling);
    }

    @Test
    void aTildeIsStillASymbolOfALegend() {
        String text = """
                map:
                  tileSize: 50
                  rows: |
                    .~.
                  legend:
                    ~: {speed: 0.4}
                colonies: [{name: red}]
                """;
        String quoted = Scenario.parse(text.replace("~:", "'~':")).toJson();
        assertThat(Scenario.parse(text).toJson()).isEqualTo(quoted);
        assertThat(Scenario.parse(Scenario.parse(text).toYaml()).toJson()).isEqualTo(quoted);
    }

    @ParameterizedTest
    @CsvSource({"0x1F, 31", "0xff, 255", "0o17, 15", "017, 17", "+17, 17", "0x7FFFFFFFFFFFFFFF, 9223372036854775807"})
    void wholeNumbersMayBeHexOrOctal(String spelling, long seed) {
        Scenario scenario = Scenario.parse(REST + "seed: " + spelling);
        assertThat(scenario.seed()).isEqualTo(seed);
        assertThat(Scenario.parse(scenario.toYaml()).seed()).isEqualTo(seed);
        assertThat(Scenario.parse(scenario.toJson()).seed()).isEqualTo(seed);
    }

    @Test
    void aHexNumberIsCheckedAsAnyOtherAndAHexNameStaysText() {
        Scenario scenario = Scenario.parse(REST + "name: 0x10\nstop: {seconds: 0x10}");
        assertThat(scenario.name()).isEqualTo("0x10");
        assertThat(scenario.stopSeconds()).isEqualTo(16);
        assertThatThrownBy(() -> Scenario.parse(REST + "seed: 0o8")).hasMessageContaining("'0o8' is not allowed");
        assertThatThrownBy(() -> Scenario.parse(REST + "seed: 0x8000000000000000"))
                .hasMessageContaining("9223372036854775808 is not allowed");
    }

    /** One of the two lengths puts the halves of an emoji on either side of each edge, whatever the buffer's size. */
    @ParameterizedTest
    @ValueSource(strings = {"a", "ab"})
    void anEmojiMayFallOnTheEdgeOfTheParsersBuffer(String start) {
        String name = start + "🦠".repeat(300_000);
        assertThat(Scenario.parse("name: " + name + "\n" + REST).name()).isEqualTo(name);
    }

    @Test
    void aReservedCharacterAsksForQuotes() {
        assertThatThrownBy(() -> Scenario.parse(REST + "name: @home"))
                .hasMessage("scenario:3: name: syntax error: a key or value that starts with '@' needs quotes");
    }

    @Test
    void aMarkdownFenceIsNamed() {
        assertThatThrownBy(() -> Scenario.parse("```yaml\n" + REST + "```\n"))
                .hasMessageStartingWith("scenario:1: ``` marks code in Markdown");
        assertThatThrownBy(() -> Scenario.parse(Scenario.parse(REST).toJson() + "```\n"))
                .hasMessageContaining("``` marks code in Markdown");
    }

    @Test
    void anEmptyNameIsWrittenAsText() {
        String yaml = Scenario.parse(REST + "name: ''").toYaml();
        assertThat(yaml).contains("name: \"\"\n");
        assertThat(Scenario.parse(yaml).name()).isEmpty();
    }

    @Test
    void aPointIsWrittenOnOneLine() {
        assertThat(Scenario.parse(REST + "walls: [{points: [[740, 560], [740, 440], [860, 440.5]]}]")
                        .toYaml())
                .endsWith("""
                        walls:
                          - points:
                              - [740, 560]
                              - [740, 440]
                              - [860, 440.5]
                        """);
    }
}

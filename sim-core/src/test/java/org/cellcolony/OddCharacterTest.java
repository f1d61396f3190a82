package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.Locale;
import org.cellcolony.error.InvalidInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Characters that cannot be seen, or that pass for others, are named in messages and never printed raw. */
class OddCharacterTest {
    private static final String CLEAN = """
            name: skirmish
            world: {width: 900, height: 900}
            traits:
              speed: 70
              radius: 5
            colonies:
              - name: red
                policy: classic
                cells: [{x: 100, y: 100}]
            stop: {when: never}
            """;

    @Test
    void aNoBreakSpaceIsNamedOnItsOwnLine() {
        assertThatThrownBy(() -> Scenario.parse(CLEAN.replace("name: s", "name:\u00A0s")))
                .hasMessage("scenario:1: column 6 has the character U+00A0 (no-break space);"
                        + " type an ordinary space in its place");
    }

    @ParameterizedTest
    @ValueSource(chars = {'\u00A0', '\u202F', '\u2003', '\u3000'})
    void anOddSpaceIsNamedWhereverItStands(char odd) {
        for (String clean : new String[] {CLEAN, Scenario.parse(CLEAN).toJson()}) {
            for (int at = clean.indexOf(' '); at >= 0; at = clean.indexOf(' ', at + 1)) {
                String text = clean.substring(0, at) + odd + clean.substring(at + 1);
                long line = clean.substring(0, at + 1).lines().count();
                Throwable refusal = catchThrowable(() -> Scenario.parse(text));
                if (refusal == null) {
                    assertThat(World.builder(Scenario.parse(text))
                                    .policy("red", Fixtures.IDLE)
                                    .build()
                                    .hash())
                            .as(text)
                            .isEqualTo(World.builder(Scenario.parse(clean))
                                    .policy("red", Fixtures.IDLE)
                                    .build()
                                    .hash());
                    assertThat(Scenario.parse(text).policies())
                            .as(text)
                            .isEqualTo(Scenario.parse(clean).policies());
                } else {
                    assertThat(refusal)
                            .as(text)
                            .isInstanceOf(InvalidInputException.class)
                            .hasMessageFindingMatch(
                                    String.format(Locale.ROOT, "scenario:%d: .*U\\+%04X", line, (int) odd));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            speed: 70  | speed: 7\u200B0  | 4  | U+200B (zero width space); delete it
            speed: 70  | speed: \u221270  | 4  | U+2212 (minus sign); type - in its place
            speed: 70  | speed\uFF1A 70   | 4  | U+FF1A (fullwidth colon); type : in its place
            speed: 70  | sp\u0435ed: 70   | 4  | U+0435 (cyrillic small letter ie); did you mean 'speed'?
            speed: 70  | speed: “70”      | 4  | U+201C (left double quotation mark); type " in its place
            - name     | \u2013 name      | 7  | U+2013 (en dash); type - in its place
            900, h     | 900\uFF0C h      | 2  | U+FF0C (fullwidth comma); type , in its place
            never      | ne\u00ADver      | 10 | U+00AD (soft hyphen)
            radius     | rad\033ius       | 5  | U+001B (escape); delete it
            """)
    void otherOddCharactersAreNamedWithTheirLine(String from, String to, int line, String words) {
        assertThatThrownBy(() -> Scenario.parse(CLEAN.replace(from, to)))
                .hasMessageContainingAll("scenario:" + line + ": ", words);
    }

    @Test
    void oneInANameOrACommentIsKeptAndNotBlamed() {
        String text = "# a\u00A0note\n" + CLEAN.replace("skirmish", "round\u00A01 – “final”");
        assertThat(Scenario.parse(text).name()).isEqualTo("round\u00A01 – “final”");
        assertThatThrownBy(() -> Scenario.parse(text.replace("  radius", "   radius")))
                .hasMessageStartingWith("scenario:6: ")
                .hasMessageNotContaining("U+");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"%s\": 1",
                "seed: \"%s\"",
                "x-a: {\"%1$s\": 1, \"%1$s\": 2}",
                "species: [{name: \"%1$s\"}, {name: \"%1$s\"}]",
                "food: \"%s\""
            })
    void aMessageShowsControlCharactersAsText(String mistake) {
        assertThatThrownBy(() -> Scenario.parse(CLEAN + mistake.formatted("\\e[2J\\a\\n\\x9b\\u202E")))
                .hasMessageContaining("\\u001B[2J\\u0007\\u000A\\u009B\\u202E")
                .message()
                .matches("[ -~]*");
    }

    @Test
    void soDoesAListOfChoices() {
        World world = World.builder(100, 100).colony("a\033[2J", Fixtures.IDLE).build();
        assertThatThrownBy(() -> world.addCell("somebody else", 1, 1)).hasMessageEndingWith("choose from a\\u001B[2J");
    }
}

package org.cellcolony.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The timeline's marks, the tally of objectives, and the words for the ending. */
class TimelinePageTest extends OnEachScreen {
    private static final String TWO_COLONIES = """
            colonies:
              - {name: red, policy: idle, cells: [{x: 50, y: 100}, {x: 50, y: 150}]}
              - {name: blue, policy: idle, cells: [{x: 150, y: 100}]}
            stop: {seconds: 4, when: never}
            """;

    @Test
    void theMarksLieAtTheirTimesAndKeysAndButtonsStepThroughThem() throws IOException {
        open(TWO_COLONIES + """
                objectives: [{x: 100, y: 30, radius: 10}, {x: 100, y: 170, radius: 10}]
                schedule:
                  - {at: 1, do: place, colony: blue, x: 100, y: 30}
                  - {at: 3, do: remove, colony: blue}
                """);
        assertThat(shown("tally")).isEqualTo("red 0 of 2 blue 0 of 2 free 2 of 2");
        assertThat(string("[...byId('milestone-marks').children].map(mark => mark.className + ' ' + mark.style.left)"))
                .isEqualTo("edit 25%,objective 26.25%,edit 75%,loss 75%");

        browser.press("n");
        assertThat(text("#milestone")).startsWith("1 s: ◆ do: place").contains("colony: blue");
        browser.click("#next-mark");
        assertThat(text("#milestone")).isEqualTo("1.05 s: ⚑ blue took objective 1");
        assertThat(shown("tally")).isEqualTo("red 0 of 2 blue 1 of 2 free 1 of 2");
        browser.press("n");
        browser.press("n");
        assertThat(text("#milestone")).startsWith("3 s: ◆ do: remove").endsWith("✕ blue lost its last cell");
        browser.click("#previous-mark");
        assertThat(number("app.scene.tick")).isEqualTo(21);
    }

    @Test
    void anEditThatRepeatsOftenIsOneStretch() throws IOException {
        open(TWO_COLONIES + "schedule: [{every: 0.05, from: 1, until: 3, do: heal, amount: 1}]");

        assertThat(string("['left', 'width'].map(side => document.querySelector('#milestone-marks i').style[side])"))
                .isEqualTo("25%,50%");
        browser.press("n");
        browser.press("n");
        assertThat(text("#milestone")).startsWith("3 s: ").endsWith("(the last of 41 times)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            []                                                       | Winner: red, with the most cells: 2 to 1.
            [{at: 1, do: addCell, colony: blue, x: 9, y: 9}]         | It is a tie for the most cells, at 2.
            [{at: 1, do: remove, colony: red}, {at: 2, do: remove, colony: blue}] | Winner: blue, the last to die.
            [{at: 1, do: remove, colony: red}, {at: 1, do: remove, colony: blue}] | It is a tie: the last died in the same tick.
            """)
    void aWinOnTimeGivesItsReason(String schedule, String verdict) throws IOException {
        open(TWO_COLONIES + "schedule: " + schedule);

        assertThat(shown("outcome")).isEqualTo("Time was up after 4 s. " + verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            colonies.blue.neutral | true | Time was up after 4 s, with 2 cells of red alive.
            colonies.*.team       | all  | Time was up after 4 s, with 3 cells of team all (red, blue) alive.
            """)
    void withNobodyToBeatThereIsNoWinner(String key, String value, String outcome) throws IOException {
        open(save(Pages.of(scenario(TWO_COLONIES).with(key, value))));

        assertThat(shown("outcome")).isEqualTo(outcome);
        assertThat(shown("milestones") + shown("objectives") + shown("colours")).isEmpty();
    }

    @Test
    void aTapOnTheChartSeeksButASwipeScrolls() throws IOException {
        open(TWO_COLONIES);
        if (screen.hasTouch) {
            JsonNode box = browser.reveal("#chart .u-over");
            double before = number("scrollY");
            double y = box.get("y").asDouble() + 20;
            browser.swipe(200, y, 205, y + 150);
            assertThat(number("scrollY")).isLessThan(before - 100);
            y = browser.reveal("#chart .u-over").get("y").asDouble() + 20;
            browser.swipe(300, y, 150, y);
            assertThat(number("app.scene.tick")).isZero();
        }

        browser.click("#chart .u-over");

        assertThat(number("app.scene.tick")).isCloseTo(40, within(1.0));
    }
}

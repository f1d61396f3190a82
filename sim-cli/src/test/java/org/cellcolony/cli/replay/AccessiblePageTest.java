package org.cellcolony.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.ai.contest.Tournament;
import org.cellcolony.browser.Accessibility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Opens the page of each built-in scenario and of a tournament, for the checks that follow every test. */
class AccessiblePageTest extends OnEachScreen {
    static List<String> builtIn() {
        return Scenarios.names();
    }

    @ParameterizedTest
    @MethodSource("builtIn")
    void aBuiltInScenarioShowsACellAndItsKeys(String name) throws IOException {
        open(save(Pages.of(Scenarios.find(name).orElseThrow().with("stop.seconds", 2))));
        Accessibility.check(browser, screen);

        browser.press("c");
        await("app.scene.selected && !app.isStale");
        browser.click("summary");

        assertThat(shown("cell-values")).contains("Health");
        assertThat(string("document.querySelector('details').open")).isEqualTo("true");
    }

    @Test
    void usersWordsStayTextInTheMarksAndTheTally() throws IOException {
        open(save(Pages.of(Pages.hostile()
                .with("objectives", "[{x: 100, y: 100, radius: 20}]")
                .with("schedule", List.of(Map.of("at", 0.5, "do", "remove", "colony", Pages.HOSTILE_COLONY))))));

        browser.press("End");

        assertThat(text("#milestone")).contains(Pages.HOSTILE_COLONY + " lost its last cell");
        assertThat(text("#tally")).contains(Pages.HOSTILE_COLONY);
        assertThat(number("document.images.length")).isZero();
    }

    @Test
    void aReplayThatWasCutOffSaysSo() throws IOException {
        String page = Pages.of(Scenarios.duel().with("stop.seconds", 1));

        for (String place : List.of("<style>", "<aside>", "id=\"header\"", "id=\"blocks\"", "uPlot=", "class App")) {
            assertThat(page).contains(place);
            browser.open(save(page.substring(0, page.indexOf(place) + 40)));
            assertThat(browser.evaluate("document.body.innerText").asString()).startsWith("This file was cut off");
        }
    }

    @Test
    void aTournamentsTablesAreReachedByKeyboard() throws IOException {
        Path out = Files.createTempDirectory(folder, "tournament");
        Tournament.builder(Scenarios.duel().with("stop.seconds", 40))
                .enter("classic")
                .enter("forager")
                .enter("idle")
                .games(6)
                .build()
                .run(out);
        Path page = out.resolve("report.html");
        String whole = Files.readString(page);

        browser.open(save(whole.substring(0, whole.indexOf("id=\"pairs\""))));
        assertThat(browser.evaluate("getComputedStyle(document.body, '::before').content")
                        .asString())
                .contains("cut off");
        browser.open(page);
        assertThat(browser.evaluate("getComputedStyle(document.body, '::before').content")
                        .asString())
                .isEqualTo("none");
        browser.tabTo(":has(> #pairs)");
    }
}

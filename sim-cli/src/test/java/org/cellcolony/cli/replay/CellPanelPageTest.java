package org.cellcolony.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.event.Event;
import org.cellcolony.internal.document.Words;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A cell's family and ending, choosing one by keyboard, and links. */
class CellPanelPageTest extends OnEachScreen {
    private static final Scenario CLASSIC = Scenarios.classic().with("stop.seconds", 30);

    private static Path classicPage;
    private static Event split;
    private static List<Long> daughters;

    @BeforeAll
    static void recordClassic() throws IOException {
        classicPage = save(Pages.of(CLASSIC));
        World world = World.of(CLASSIC);
        world.recordEvents(true);
        world.run();
        List<Event> events = world.takeEvents();
        split = events.stream()
                .filter(event -> event.kind() == Event.Kind.SPLIT)
                .findFirst()
                .orElseThrow();
        daughters = events.stream()
                .filter(event -> event.kind() == Event.Kind.BORN && event.otherId() == split.id())
                .map(Event::id)
                .toList();
    }

    private static String secondsOf(long tick) {
        return Words.of((double) tick / 20);
    }

    private static void follow(String link) {
        browser.open(classicPage, link);
        await("window.app?.scene");
    }

    @Test
    void thePanelKeepsACellThatHasSplitAndLeadsToHerDaughtersAndBack() {
        follow("#t=25&cell=" + split.id());

        assertThat(number("app.scene.tick")).isEqualTo(500);
        assertThat(shown("cell-status"))
                .isEqualTo("Split in two at " + secondsOf(split.tick()) + " s. As recorded at "
                        + secondsOf(split.tick() - 1) + " s");
        assertThat(shown("cell-values")).contains("Colony " + split.colony().orElseThrow(), "Health");
        assertThat(shown("cell-family"))
                .isEqualTo("Born at 0 s Daughters Cell " + daughters.get(0) + " Cell " + daughters.get(1));

        browser.click("#cell-daughters button:last-child");
        assertThat(number("app.scene.selected.id")).isEqualTo((double) daughters.get(1));
        assertThat(shown("cell-family"))
                .startsWith("Born at " + secondsOf(split.tick()) + " s Parent Cell " + split.id());

        browser.tabTo("#cell-parent button");
        browser.press("Enter");
        assertThat(number("app.scene.selected.id")).isEqualTo((double) split.id());
        assertThat(number("app.scene.tick")).isEqualTo((double) (split.tick() - 1));
        assertThat(string("document.activeElement.id")).isEqualTo("cell-id");
    }

    @Test
    void aCellIsChosenByKeysAlone() throws IOException {
        open("""
                colonies: [{name: red, policy: idle, cells: [{x: 10, y: 10}, {x: 90, y: 110}, {x: 190, y: 190}]}]
                fields: [{name: gas, mesh: 20}]
                stop: {seconds: 1}
                """);

        browser.press("c");
        assertThat(string("app.scene.selected.x")).isEqualTo("90");
        IntStream.range(0, 5).forEach(unused -> browser.press("+"));
        browser.press("k");
        await("app.scene.selected.x === 190 && app.camera.shows(app.camera.screenX(190), app.camera.screenY(190), 0)");
        browser.press("k");
        assertThat(string("app.scene.selected.x")).isEqualTo("10");
        browser.press("j");
        assertThat(string("app.scene.selected.x")).isEqualTo("190");
        browser.press("Escape");
        assertThat(shown("cell-id")).isEqualTo("Cell");

        browser.tabTo("#cell-number");
        browser.press("2");
        browser.press("Enter");
        assertThat(string("app.scene.selected.x")).isEqualTo("90");
        browser.tabTo("#fields input");
        browser.press(" ");
        assertThat(string("[hiddenFields.size, app.player.isPlaying]")).isEqualTo("1,false");
    }

    @Test
    void aLinkThatWasCopiedLeadsBackToItsTimeAndCell() {
        open(classicPage);
        scrubTo(333);
        browser.click("#next-cell");
        String id = string("app.scene.selected.id");
        assertThat(number("byId('next-cell').getBoundingClientRect().top")).isBetween(-1.0, screen.height - 32.0);

        browser.click("#copy-link");
        await("byId('link-status').textContent");
        String link = string("location.hash");

        assertThat(link).isEqualTo("#t=16.65&cell=" + id);
        follow(link);
        assertThat(string("[app.scene.tick, app.scene.selected.id]")).isEqualTo("333," + id);
        browser.evaluate("location.hash = 'cell=" + daughters.get(0) + "&t=0'");
        await("app.scene.tick === 0");
        assertThat(shown("cell-status")).startsWith("Not born until " + secondsOf(split.tick()) + " s");
    }

    @Test
    void aLinkKeepsTheColoursAndTheChart() throws IOException {
        Path page = save(Pages.of(CLASSIC.with("variables.cell.größe", 1).with("stop.seconds", 1)));
        open(page);
        choose("#colour-picker", "größe");
        choose("#chart-picker", "Cells killed");
        browser.click("#copy-link");
        await("byId('link-status').textContent");

        browser.open(page, string("location.hash"));
        await("window.app?.scene");

        assertThat(string("[colouring.current.name, byId('chart-picker').value]"))
                .isEqualTo("größe,Cells killed");
        assertThat(chartHas("#colony-chart", BLUE)).isTrue();
    }

    @Test
    void aLinkWithNoTimeGoesToTheCellAndAFaultyOneSaysWhatIsWrong() {
        follow("#cell=" + daughters.get(0));
        assertThat(string("[app.scene.tick, app.scene.selected.id]")).isEqualTo(split.tick() + "," + daughters.get(0));

        follow("#t=soon&cell=<b>");
        assertThat(shown("link-status"))
                .isEqualTo("The link's t is not a number of seconds. The link's cell is not an id.");
        follow("#t=99&cell=123456");
        assertThat(shown("link-status")).isEqualTo("The recording is only from 0 to 30 s.");
        assertThat(shown("cell-status")).isEqualTo("The recording has no such cell.");
    }

    @Test
    void aRunOfTooManyCellsSaysWhyAnEndingIsUnknown() throws IOException {
        // Each tick has 3,000 new cells, and the next removes them.
        open(save(Pages.of(Scenario.parse("""
                world: {width: 20000, height: 20000}
                colonies: [{name: red, policy: idle}]
                food: [{x: 9, y: 9}]
                schedule: [{every: 0.05, do: remove, colony: red}, {every: 0.05, do: addCell, colony: red, count: 3000}]
                stop: {seconds: 2, when: never}
                """))));
        assertThat(shown("thinning")).contains("1 in 2 effects, the birth and ending of 1 in 2 cells");
        scrubTo(10);
        String unknown =
                string("app.scene.cells.find(({id}) => !lifeOf(app.recording, id) && !app.recording.ends.has(id)).id");
        String known =
                string("app.scene.cells.find(({id}) => lifeOf(app.recording, id) && !app.recording.ends.has(id)).id");

        browser.evaluate("app.inspector.select(" + unknown + ")");
        assertThat(shown("cell-status")).isEqualTo("As recorded at 0.5 s");
        scrubTo(20);
        assertThat(shown("cell-status"))
                .startsWith("Its ending is unknown.")
                .contains("only 1 in 2")
                .endsWith("As recorded at 0.5 s");
        browser.evaluate("app.inspector.select(" + known + ")");
        assertThat(shown("cell-status")).isEqualTo("Removed at 0.55 s. As recorded at 0.5 s");
    }
}

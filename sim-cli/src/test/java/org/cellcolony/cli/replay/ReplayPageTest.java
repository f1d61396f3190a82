package org.cellcolony.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.cellcolony.Cell;
import org.cellcolony.Colony;
import org.cellcolony.Food;
import org.cellcolony.Scenario;
import org.cellcolony.ScenarioBuilder;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.event.Event;
import org.cellcolony.rules.Activity;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The player, and what it shows of cells and bases. */
class ReplayPageTest extends InBrowser {
    private static final Scenario CLASSIC = Scenarios.classic().with("stop.seconds", 100);

    private static Path classicPage;

    @BeforeAll
    static void recordClassic() throws IOException {
        classicPage = save(Pages.of(CLASSIC));
    }

    @Test
    void playAdvancesTimeAndPauseStopsIt() {
        open(classicPage);
        assertThat(text("#clock")).isEqualTo("0.00 / 100.00 s");
        click("#play");
        await("app.scene.tick > 2");
        click("#play");
        double paused = number("app.scene.tick");
        await("(window.waited = (window.waited ?? 0) + 1) > 10");
        assertThat(number("app.scene.tick")).isEqualTo(paused).isBetween(2.0, 1999.0);
        assertThat(text("#play")).isEqualTo("Play");
    }

    @Test
    void speedScalesTimeAndPlayEndsAtTheEnd() {
        open(classicPage);
        browser.press("]");
        browser.press("]");
        assertThat(text("#speed :checked")).isEqualTo("4×");
        browser.evaluate("app.player.toggle(); app.player.advance(0.5); app.player.toggle()");
        assertThat(text("#clock")).startsWith("2.00 /");
        scrubTo(1990);
        browser.press(" ");
        await("app.scene.tick === 2000");
        assertThat(text("#play")).isEqualTo("Play");
    }

    @Test
    void theSliderTheChartAndTheKeysGoToATimeAndTheLegendCountsThen() {
        open(classicPage);
        click("#scrub");
        assertThat(number("app.scene.tick")).isCloseTo(1000, within(10.0));
        World world = classicAt((int) number("app.scene.tick"));
        assertThat(number("app.scene.cells.length")).isEqualTo(world.population());
        assertThat(text("#legend"))
                .isEqualTo("red" + world.colony("red").population() + "blue"
                        + world.colony("blue").population());
        browser.press("Home");
        browser.press("ArrowRight");
        browser.press(".");
        assertThat(text("#clock")).startsWith("1.05 /");
        click(".u-over");
        assertThat(number("app.scene.tick")).isCloseTo(1000, within(20.0));
        assertThat(number("parseFloat(document.querySelector('.time-cursor').style.left)"))
                .isCloseTo(50, within(1.0));
        assertThat(text("#outcome")).startsWith("Time was up after 100 s. Winner: ");
        assertThat(text("#thinning")).isEmpty();
    }

    @Test
    void theWheelZoomsOnThePointerAndADragPans() {
        open(classicPage);
        double fitted = number("app.camera.scale");
        assertThat(screenY(0)).isBetween(0.0, 30.0);
        assertThat(screenY(2000)).isCloseTo(number("stage.clientHeight - FIT_MARGIN"), within(0.01));
        double x = screenX(600);
        double y = screenY(600);
        browser.wheel(x, y, -300);
        await("!app.camera.isFitted");
        assertThat(number("app.camera.scale")).isCloseTo(2 * fitted, within(1e-9));
        assertThat(screenX(600)).isCloseTo(x, within(1.5));
        browser.drag(400, 400, 450, 370);
        assertThat(screenX(600)).isCloseTo(x + 50, within(1.5));
        assertThat(screenY(600)).isCloseTo(y - 30, within(1.5));
        click("#zoom-in");
        assertThat(number("app.camera.scale")).isCloseTo(3 * fitted, within(1e-9));
        click("#fit");
        assertThat(screenX(600)).isEqualTo(x);
    }

    @Test
    void aClickShowsWhatTheWorldHadAndFollowsTheCell() {
        open(classicPage);
        World world = World.of(CLASSIC);
        while (world.cells().stream().noneMatch(ReplayPageTest::isWoundedAttacker)) {
            world.step();
        }
        Cell cell = world.cells().stream()
                .filter(ReplayPageTest::isWoundedAttacker)
                .findFirst()
                .orElseThrow();
        scrubTo(world.tick());
        zoomOn(cell.x(), cell.y());
        double x = screenX(cell.x());
        browser.click(x, screenY(cell.y()));
        assertInspectorShows(cell);
        assertThat(text("#cell-intention"))
                .startsWith("attack cell " + cell.targetId().orElseThrow());

        Cell earlier = classicAt((int) world.tick() - 30).cell(cell.id()).orElseThrow();
        scrubTo(world.tick() - 30);
        assertInspectorShows(earlier);
        assertThat(screenX(earlier.x())).isCloseTo(x, within(2.0));
        browser.press("Escape");
        assertThat(text("#cell-id")).isEqualTo("Cell");
    }

    @Test
    void aCellMovesSmoothlyBetweenFrames() {
        open(classicPage);
        Cell before = classicAt(90).cells().get(0);
        Cell after = classicAt(91).cells().get(0);
        assertThat(Math.abs(after.x() - before.x())).isGreaterThan(1);
        browser.evaluate("app.player.seek(90.5)");
        assertThat(number("app.scene.cells.find(cell => cell.id === " + before.id() + ").x"))
                .isCloseTo((before.x() + after.x()) / 2, within(0.13));
    }

    @Test
    void birthsAndDeathsKeepTheirTicksBetweenThinnedFrames() throws IOException {
        open(save(Pages.of(CLASSIC.with("stop.seconds", 2000).with("stop.when", "never"))));
        assertThat(text("#thinning")).contains("a frame every 16 ticks");
        World world = classicAt(1690);
        while (world.tick() < 1720) {
            world.step();
            scrubTo(world.tick());
            assertThat(string("app.scene.cells.map(cell => cell.id).sort((a, b) => a - b)")
                            .split(","))
                    .containsExactlyElementsOf(world.cells().stream()
                            .map(cell -> Long.toString(cell.id()))
                            .toList());
        }
    }

    @Test
    void theCanvasHasTheColoniesColoursOnASharpNarrowScreen() {
        browser.resize(400, 700, 2);
        open(classicPage);
        assertThat(colourAt(100, 100)).isEqualTo(RED);
        assertThat(colourAt(1000, 1000)).isEqualTo(BLUE);
        assertThat(number("stage.width / stage.clientWidth")).isEqualTo(2);
        assertThat(number("document.documentElement.scrollWidth")).isLessThanOrEqualTo(400);
    }

    @Test
    void aDeathIsMarkedWhereItHappened() {
        open(classicPage);
        World world = World.of(CLASSIC);
        world.recordEvents(true);
        world.run();
        Event death = world.takeEvents().stream()
                .filter(event -> event.cause().orElse(null) == Event.Cause.KILLED)
                .findFirst()
                .orElseThrow();
        scrubTo(death.tick());
        zoomOn(death.x(), death.y());
        assertThat(colourAt(death.x(), death.y()))
                .isEqualTo(death.colony().orElseThrow().equals("red") ? RED : BLUE);
        assertThat(number("app.scene.cells.filter(cell => cell.id === " + death.id() + ").length"))
                .isZero();
    }

    @Test
    void aBaseShowsItsFoodAndSeats() {
        open(classicPage);
        Food base = classicAt(600).food().get(0);
        browser.evaluate("window.labels = []; stage.getContext('2d').fillText = text => labels.push(text); 0");
        scrubTo(600);
        assertThat(base.seatsTaken()).isPositive();
        assertThat(string("labels[0]")).isEqualTo((int) base.amount() + " · " + base.seatsTaken() + "/10");
    }

    @Test
    void sixtyFourColoniesLookDifferentAndStaySharpAtTheFarEndOfTheWidestWorld() throws IOException {
        ScenarioBuilder builder = Scenario.builder(1_000_000, 1_000_000).stopAfter(0);
        for (int colony = 0; colony < 64; colony++) {
            builder.colony(Colony.named("c" + colony).cells(Cell.at(999_990.5 - 12 * colony, 999_980)));
        }
        open(save(Pages.of(builder.build())));
        assertThat(number("new Set([...document.querySelectorAll('#legend canvas')].map(c => c.toDataURL())).size"))
                .isEqualTo(64);
        zoomOn(999_978.5, 999_980);
        browser.click(screenX(999_978.5), screenY(999_980));
        assertThat(text("#cell-colony")).isEqualTo("c1");
        assertThat(text("#cell-position")).isEqualTo("999978.5, 999980.0");
    }

    @Test
    void hostileNamesStayText() throws IOException {
        open(save(Pages.of(Pages.hostile())));
        browser.click(screenX(100), screenY(100));
        assertThat(text("#name")).isEqualTo(Pages.HOSTILE_TITLE);
        assertThat(text(".colony-name")).isEqualTo(Pages.HOSTILE_COLONY);
        assertThat(text("#cell-colony")).isEqualTo(Pages.HOSTILE_COLONY);
        assertThat(text("#outcome")).contains(Pages.HOSTILE_COLONY);
        assertThat(number("document.images.length + (window.isHacked ?? 0)")).isZero();
    }

    @Test
    void aThinnedReplaySaysSoAndStillCountsEveryCell() throws IOException {
        open(save(Pages.of(Scenarios.meadow(80).with("stop.seconds", 0))));
        assertThat(text("#thinning")).contains("thinned", "1 in 2 cells");
        assertThat(number("thinning.clientHeight")).isPositive();
        assertThat(number("app.scene.cells.length")).isCloseTo(32_000, within(100.0));
        assertThat(text(".colony-count")).isEqualTo("16,000");
    }

    private static boolean isWoundedAttacker(Cell cell) {
        return cell.activity() == Activity.ATTACK && cell.health() < 40 && cell.age() > 2;
    }

    private static void assertInspectorShows(Cell cell) {
        assertThat(text("#cell-id")).isEqualTo("Cell " + cell.id());
        assertThat(text("#cell-colony")).isEqualTo(cell.colony().name());
        assertThat(text("#cell-health")).isEqualTo(String.format(Locale.ROOT, "%.0f of 40", cell.health()));
        assertThat(number("parseFloat(byId('cell-hunger').textContent)")).isCloseTo(cell.secondsUnfed(), within(1e-6));
    }

    private static World classicAt(int tick) {
        World world = World.of(CLASSIC);
        while (world.tick() < tick) {
            world.step();
        }
        return world;
    }
}

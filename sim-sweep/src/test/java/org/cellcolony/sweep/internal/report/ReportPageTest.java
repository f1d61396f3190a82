package org.cellcolony.sweep.internal.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.browser.Accessibility;
import org.cellcolony.browser.Browser;
import org.cellcolony.browser.Screen;
import org.cellcolony.sweep.Sweep;
import org.cellcolony.sweep.SweepPlan;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.plan.Design;
import org.cellcolony.sweep.internal.storage.Results;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

@ParameterizedClass
@EnumSource
class ReportPageTest {
    private static final String MARKUP = "</script><img src=x onerror=\"document.title='run'\"><!--";

    @TempDir
    static Path folder;

    private static Browser browser;

    @Parameter
    Screen screen;

    @BeforeAll
    static void startTheBrowser() throws IOException {
        assumeTrue(Browser.find().isPresent(), "chromium is not on the PATH");
        browser = new Browser(Browser.find().orElseThrow(), folder.resolve("profile"));
    }

    @AfterAll
    static void stopTheBrowser() throws IOException {
        if (browser != null) {
            browser.close();
        }
    }

    @BeforeEach
    void useTheScreen() {
        browser.use(screen);
    }

    @AfterEach
    void everyChoiceDrawsWithNoErrorAndThePageIsAccessible() {
        Accessibility.check(browser, screen);
        browser.evaluate("""
                (async () => {
                  for (const select of document.querySelectorAll('select')) {
                    for (let index = 0; index < select.length; index++) {
                      select.selectedIndex = index;
                      select.dispatchEvent(new Event('change'));
                      await new Promise(requestAnimationFrame);
                    }
                  }
                })()""");
        assertThat(browser.errors()).isEmpty();
        assertThat(browser.requests()).singleElement().asString().startsWith("file:");
        Accessibility.check(browser, screen);
    }

    @Test
    void theHeatMapPutsEachMeanInItsPlaceEitherWayRound() throws IOException {
        Design design = Sweeps.grid(2, Sweeps.listed("a", 1, 2), Sweeps.listed("b", "x", "y", "NaN"));
        open(Sweeps.results(design, run -> Sweeps.ok(run, 1, run)));
        assertThat(texts("#wins tbody b")).startsWith("50%", "50%", "0%", "50%", "33%", "17%");

        pick("measure", "Final population");
        assertThat(texts("#heat tbody tr > *")).containsExactly("NaN", "5", "8", "y", "4", "7", "x", "3", "6");
        pick("heat-across", "b");
        assertThat(texts("#heat tbody tr > *")).containsExactly("2", "6", "7", "8", "1", "3", "4", "5");
        assertThat(paintedCharts()).isEqualTo(3);
    }

    @Test
    void aUsersWordsStayText() throws IOException {
        List<String> names = List.of(MARKUP, "NaN");
        Design design = Sweeps.grid(2, Sweeps.listed(MARKUP, MARKUP, "b"), Sweeps.listed("c", 1, 2));
        open(Sweeps.results(
                MARKUP,
                design,
                names,
                Sweeps.measures(MARKUP),
                run -> run % 4 == 0
                        ? Sweeps.unfinished(run, Row.Status.INVALID, MARKUP)
                        : Sweeps.ok(run, names, 1, run)));

        assertThat(texts("img")).isEmpty();
        assertThat(texts("h1, #effects h3, #heat-colony option")).containsExactly(MARKUP, MARKUP, "c", MARKUP, "NaN");
        assertThat(texts("#counts span")).containsExactly("6 finished", "2 invalid");
        assertThat(texts("#messages li")).first().asString().startsWith("2 runs invalid" + MARKUP);
    }

    @Test
    void runsOfDifferentRulesAreCounted() throws IOException {
        open(Sweeps.results(Sweeps.grid(3), run -> {
            Row row = Sweeps.ok(run, 9);
            return new Row(run, run == 0 ? 1 : 2, row.status(), row.error(), row.tick(), row.end(), row.series());
        }));

        assertThat(texts("#counts span"))
                .containsExactly("3 finished", "Mixed rules: 1 run of version 1, 2 runs of version 2");
    }

    @Test
    void oneRunHasAChartButNoInterval() throws IOException {
        open(Sweeps.results(Sweeps.grid(1), run -> Sweeps.ok(run, 9)));

        assertThat(texts("#overall b, #overall span.interval")).containsExactly("100%", "0%");
        assertThat(texts("#effects canvas")).hasSize(1);
    }

    @Test
    void aSweepWithNoFinishedRunSaysSo() throws IOException {
        Design design = Sweeps.grid(2, Sweeps.listed("a", 1, 2));
        open(Sweeps.results(
                "", design, List.of(), Sweeps.measures(), run -> Sweeps.unfinished(run, Row.Status.TIMEOUT, "stuck")));

        assertThat(browser.evaluate("document.body.innerText").asString())
                .contains("4 timed out", "stuck", "No run finished")
                .doesNotContain("Measure");
    }

    @Test
    void thePageSaysWhatItRanAndWhyRunsFailed() throws IOException {
        run("""
                scenario: duel
                seed: 7
                replicates: 2
                set: {stop.seconds: 2, food.0.amount: 55}
                vary:
                  colonies.red.traits.speed: [-5, -7, 70]
                  traits.armour: [0, 1, 2]
                together: [traits.armour, colonies.red.traits.speed]
                """);

        assertThat(shown("ran")).startsWith("Scenario duel, with stop.seconds: 2, food.0.amount: 55.");
        assertThat(shown("endings")).isEqualTo("Runs ended: 2 at the time limit.");
        assertThat(shown("messages"))
                .contains("4 runs invalid", "colonies.red.traits.speed: -5 is not allowed", "Runs 0, 1, 3, 4.")
                .doesNotContain("colonies.0");
        assertThat(texts("#effects h3")).contains("traits.armour (with colonies.red.traits.speed)");
        assertThat(texts("#differences-of option, #wins-by option"))
                .filteredOn(name -> !name.equals("points"))
                .hasSize(4)
                .allMatch(name -> name.contains("(with "));
        assertThat(shown("heat-section")).isEmpty();
        browser.tabTo("#setup summary");
        browser.press("Enter");
        assertThat(shown("plan-text"))
                .contains(
                        "seed: 7",
                        "traits.armour: [0, 1, 2]",
                        "together: [[colonies.red.traits.speed, traits.armour]]");
        assertThat(shown("scenario-text")).isEqualTo(Scenarios.duel().toYaml());
    }

    @Test
    void aNeutralColonyHasNoWinRate() throws IOException {
        String plan = """
                scenario: duel
                replicates: 2
                set:
                  stop.seconds: 1
                  colonies.+: {name: moss, neutral: true, cells: [{x: 30, y: 30}]}
                vary: {traits.speed: [50, 60], traits.armour: [0, 1]}
                """;
        run(plan);
        assertThat(shown("wins")).contains("red", "blue").doesNotContain("moss");
        assertThat(texts("#heat-colony option")).containsExactly("red", "blue");
        pick("measure", "Final population");
        assertThat(texts("#heat-colony option")).containsExactly("red", "blue", "moss");

        run(plan.replace("stop.seconds: 1", "stop.seconds: 1\n  stop.when: never\n  colonies.blue.neutral: true"));
        assertThat(shown("wins-section")).isEmpty();
        assertThat(texts("#measure option")).contains("Final population").doesNotContain("Win rate", "Ties");
    }

    @Test
    void aWinOnTimeIsToldFromADecidedOne() throws IOException {
        open(Sweeps.results(Sweeps.grid(4), run -> {
            Row row = Sweeps.ok(run, 9);
            return run == 0
                    ? row
                    : row.with(
                            new Row.End("0", "lastColony", "red", row.series().get(0)));
        }));

        assertThat(shown("endings")).isEqualTo("Runs ended: 1 at the time limit, 3 with one colony left.");
        assertThat(texts("#wins .on-time")).containsExactly("25% on time");
        pick("measure", "Decided wins");
        assertThat(texts("#overall b")).containsExactly("75%", "0%");
    }

    @Test
    void differencesArePairedAndTakeAnyBaseline() throws IOException {
        Design design = Sweeps.grid(3, Sweeps.listed("a", 1, 2), Sweeps.listed("b", "x", "y"));
        // Seeds differ by hundreds. Against point 0, point 1 gains 1, 2 and 3, point 2 ten more, and point 3 always 20.
        open(Sweeps.results(
                design,
                run -> Sweeps.ok(run, 100 * (run / 4) + new long[] {0, 1 + run / 4, 11 + run / 4, 20}[(int) run % 4])));

        pick("measure", "Final population");
        assertThat(shown("differences-title")).isEqualTo("Final population: paired differences");
        assertThat(texts("#differences td:nth-child(2)"))
                .containsExactly("baseline", "+2 (-0.484 to +4.48)", "+12 (+9.52 to +14.5)", "+20");
        assertThat(texts("#differences b")).containsExactly("+12");
        pick("differences-from", "2, y");
        assertThat(texts("#differences td:nth-child(2)"))
                .containsExactly("-20", "-18 (-20.5 to -15.5)", "-8 (-10.5 to -5.52)", "baseline");
        pick("differences-of", "a");
        assertThat(texts("#differences td:nth-child(2)")).containsExactly("baseline", "+15");
    }

    @Test
    void runsThatAreLeftOutDoNotPassForAnEffect() throws IOException {
        Design design = Sweeps.grid(10, Sweeps.listed("idle", 1, 2), Sweeps.listed("b", 0, 100));
        open(Sweeps.measuring(
                design, run -> run % 4 == 1 ? Double.NaN : Sweeps.numbersOf(design, run)[1] + (double) (run % 3)));

        pick("differences-of", "idle");

        assertThat(shown("differences")).contains("+50", "leaves out 10 runs");
        assertThat(texts("#differences b")).isEmpty();
        assertThat(shown("differences-note")).contains("may be biased");
        assertThat(shown("effects-note")).contains("Some runs did not finish");
    }

    @Test
    void everyMeasureIsShownOverTimeAndAMeanCountsItsExtinctRuns() throws IOException {
        Design design = Sweeps.grid(3, Sweeps.listed("a", 1, 2), Sweeps.listed("b", 1, 2));
        open(Sweeps.results(design, run -> Sweeps.ok(run, 2, run == 0 ? 0 : 7)));

        assertThat(texts("#bands-measure option"))
                .containsExactly(
                        "Population",
                        "Births",
                        "Meals",
                        "Cells starved",
                        "Cells dead of age",
                        "Cells killed",
                        "Food left",
                        "Mean speed");
        pick("measure", "Final mean speed");
        assertThat(shown("bands-title")).isEqualTo("Mean speed over time");
        assertThat(shown("overall")).contains("leaves out 1 extinct run");
        assertThat(texts("#effects .note")).hasSize(2).containsOnly("Runs left out because red died out: 1 of 6 at 1.");
        browser.tabTo("#effects [role=application]");
        assertThat(shown("tip")).contains("5 runs, 3 seeds; leaves out 1 extinct run");
        browser.tabTo("#heat-holder");
        browser.press("ArrowDown");
        assertThat(shown("tip")).contains("70 (2 runs; leaves out 1 extinct run)", "a 1", "b 1");
        browser.tabTo("#bands [role=application]");
        assertThat(shown("tip")).contains("0 s", "Median 20");
        browser.press("End");
        assertThat(shown("tip")).contains("1 s", "Median 70");
        assertThat(browser.evaluate("spoken.textContent").asString()).contains("Median 70");
        assertTipIsOnTheScreen();
        browser.press("Escape");
        assertThat(shown("tip")).isEmpty();
    }

    @Test
    void sobolIndicesAreChartedWithTheLargestOnTop() throws IOException {
        Design design = Sweeps.design(
                "vary: {a: {min: 0, max: 1}, b: {min: 1, max: 1000, scale: log}}\nsample: {method: sobol, count: 256}");
        open(Sweeps.measuring(design, run -> Math.log(Sweeps.numbersOf(design, run)[1])));

        assertThat(texts("#sensitivity tbody th")).containsExactly("b", "a", "chance (the seed)");
        assertThat(texts("#sensitivity b"))
                .hasSize(2)
                .allMatch(index -> Math.abs(Double.parseDouble(index) - 1) <= 0.02);
        assertThat(texts("#effects h3")).containsExactly("a, in bins", "b, in bins, on a log scale");
        assertThat(browser.evaluate("LOG_TICKS.values(null, LOG_TICKS.splits({width: 300}, 0, 0, 3)).join()")
                        .asString())
                .isEqualTo("1,10,100,1,000");
        pick("measure", "Seconds run");
        assertThat(shown("sensitivity-note")).contains("does not vary");
    }

    @Test
    void tooltipsStayOnTheScreenAndASwipeScrolls() throws IOException {
        Design design = Sweeps.grid(2, Sweeps.listed("k".repeat(200), "v".repeat(200), "w"), Sweeps.listed("b", 1, 2));
        open(Sweeps.results(design, run -> Sweeps.ok(run, 1, run)));

        for (String chart : List.of("#effects .u-over", "#heat td", "#heat td:last-child", "#bands .u-over")) {
            for (double part : List.of(0.03, 0.5, 0.97)) {
                JsonNode box = browser.reveal(chart);
                browser.click(
                        box.get("x").asDouble() + part * box.get("width").asDouble(),
                        box.get("y").asDouble() + part * box.get("height").asDouble());
                assertTipIsOnTheScreen();
            }
        }
        JsonNode box = browser.reveal("#bands .u-over");
        double before = browser.evaluate("scrollY").asDouble();
        double y = box.get("y").asDouble() + 10;
        if (screen.hasTouch) {
            browser.swipe(200, y, 200, y + 150);
        } else {
            browser.evaluate("scrollTo(0, 0)");
        }
        browser.evaluate("new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))");
        assertThat(browser.evaluate("scrollY").asDouble()).isLessThan(before - 100);
        assertThat(shown("tip")).isEmpty();
    }

    @Test
    void aPageThatWasCutOffSaysSo() throws IOException {
        String page = Files.readString(pageOf(Sweeps.results(Sweeps.grid(2), run -> Sweeps.ok(run, 9))));

        for (String place : List.of("<style>", "<main", "\"comparisons\"", "uPlot=", "function showCharts")) {
            assertThat(page).contains(place);
            browser.open(Files.writeString(folder.resolve("cut.html"), page.substring(0, page.indexOf(place) + 10)));
            assertThat(browser.evaluate("document.body.innerText").asString()).startsWith("This file was cut off");
        }
    }

    private static void open(Results results) throws IOException {
        browser.open(pageOf(results));
    }

    private static Path pageOf(Results results) throws IOException {
        return Sweeps.write(
                Files.createTempFile(folder, "report", ".html"),
                results,
                (all, output) -> ReportPage.write(Sweeps.figures(all), output));
    }

    private static void run(String plan) throws IOException {
        Path out = Files.createTempDirectory(folder, "sweep");
        Sweep.builder(SweepPlan.parse(plan)).onWarning(warning -> {}).build().run(out);
        browser.open(out.resolve("report.html"));
    }

    private static String shown(String id) {
        return browser.evaluate("byId('%s').checkVisibility() ? byId('%1$s').innerText : ''".formatted(id))
                .asString();
    }

    private void assertTipIsOnTheScreen() {
        JsonNode box = browser.evaluate("tip.getBoundingClientRect().toJSON()");
        assertThat(box.get("width").asDouble()).isPositive();
        assertThat(List.of(box.get("left").asDouble(), box.get("right").asDouble()))
                .allMatch(x -> x >= 0 && x <= screen.width);
        assertThat(List.of(box.get("top").asDouble(), box.get("bottom").asDouble()))
                .allMatch(y -> y >= 0 && y <= screen.height);
    }

    private static void pick(String id, String option) {
        browser.evaluate(
                "[...byId('%s').options].find(each => each.text === '%s').selected = true; byId('%1$s').onchange()"
                        .formatted(id, option));
    }

    private static List<String> texts(String selector) {
        return browser.evaluate("[...document.querySelectorAll('" + selector + "')].map(each => each.textContent)")
                .valueStream()
                .map(text -> text.asString())
                .toList();
    }

    /** How many canvases have a pixel in the red colony's colour. */
    private static int paintedCharts() {
        return browser.evaluate("""
                [...document.querySelectorAll('canvas')].filter(canvas => {
                  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
                  return data.some((red, at) => red === 0xd5 && data[at + 1] === 0x5e && data[at + 2] === 0);
                }).length""").asInt();
    }
}

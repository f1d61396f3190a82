package org.cellcolony.sweep.internal.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.cellcolony.browser.Browser;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.plan.Design;
import org.cellcolony.sweep.internal.storage.Results;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportPageTest {
    private static final String MARKUP = "</script><img src=x onerror=\"document.title='run'\"><!--";

    @TempDir
    static Path folder;

    private static Browser browser;

    @BeforeAll
    static void startTheBrowser() throws IOException {
        assumeTrue(Browser.find().isPresent(), "chromium is not on the PATH");
        browser = new Browser(Browser.find().orElseThrow(), folder.resolve("profile"));
        browser.resize(360, 800, 1);
    }

    @AfterAll
    static void stopTheBrowser() throws IOException {
        if (browser != null) {
            browser.close();
        }
    }

    @AfterEach
    void everyChoiceDrawsWithNoErrorAndFitsAPhone() {
        browser.evaluate("""
                (async () => {
                  for (const select of document.querySelectorAll('select')) {
                    for (const option of select.options) {
                      option.selected = true;
                      select.dispatchEvent(new Event('change'));
                      await new Promise(requestAnimationFrame);
                    }
                  }
                })()""");
        assertThat(browser.errors()).isEmpty();
        assertThat(browser.requests()).singleElement().asString().startsWith("file:");
        assertThat(browser.evaluate("document.documentElement.scrollWidth").asInt())
                .isLessThanOrEqualTo(360);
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
        open(new Results(
                MARKUP,
                design,
                OptionalDouble.of(1),
                names,
                Sweeps.measures(MARKUP),
                false,
                run -> run % 4 == 0
                        ? Sweeps.unfinished(run, Row.Status.INVALID, MARKUP)
                        : Sweeps.ok(run, names, 1, run)));

        assertThat(texts("img")).isEmpty();
        assertThat(texts("h1, #effects h3, #heat-colony option")).containsExactly(MARKUP, MARKUP, "c", MARKUP, "NaN");
        assertThat(texts("#counts span")).containsExactly("6 finished", "2 invalid");
        assertThat(texts("#messages li")).startsWith("Run 0 invalid" + MARKUP);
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
        open(new Results(
                "",
                design,
                OptionalDouble.of(1),
                List.of(),
                Sweeps.measures(),
                false,
                run -> Sweeps.unfinished(run, Row.Status.TIMEOUT, "stuck")));

        assertThat(browser.evaluate("document.body.innerText").asString())
                .contains("4 timed out", "stuck", "No run finished")
                .doesNotContain("Measure");
    }

    private static void open(Results results) throws IOException {
        browser.open(Sweeps.write(Files.createTempFile(folder, "report", ".html"), results, ReportPage::write));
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

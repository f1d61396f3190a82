package org.cellcolony.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import org.cellcolony.Cell;
import org.cellcolony.Colony;
import org.cellcolony.Edit;
import org.cellcolony.Scenario;
import org.cellcolony.ScenarioBuilder;
import org.cellcolony.order.Selection;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the page shows of variables, signals and measures. A second has 20 ticks. */
class ValuesPageTest extends InBrowser {
    private static final String LINE = "#ffffff";

    @Test
    void aPlainRunHasNoColoursToPickAndNoVariables() throws IOException {
        open(save(Pages.of(oneCell().build())));
        selectTheCell();

        assertThat(text("#cell-colony")).isEqualTo("red");
        assertThat(heightOf("chart-picker")).isPositive();
        assertThat(List.of("colours", "measure-chart", "cell-variables", "world"))
                .allSatisfy(id -> assertThat(heightOf(id)).isZero());
    }

    @Test
    void thePanelHasTheCellsVariablesOfAnySize() throws IOException {
        open(save(Pages.of(oneCell()
                .cellVariable("tiny", 1e-12)
                .cellVariable("größe", -1.5e300)
                .cellVariable("third", 1.0 / 3)
                .cellVariable("tag", 123_456_789)
                .cellVariable("sick", 0)
                .at(1, Edit.setVariable(Selection.all(), "sick", 1))
                .build())));
        selectTheCell();

        scrubTo(19);
        assertThat(rowsOf("cell-variables"))
                .isEqualTo("tiny 1e-12 größe -1.5e300 third 0.333333 tag 123,456,789 sick 0");
        assertThat(number("byId('cell-variables').children[5].title")).isEqualTo(1.0 / 3);
        scrubTo(20);
        assertThat(rowsOf("cell-variables")).endsWith("sick 1");
        browser.press("Escape");
        assertThat(heightOf("cell-variables")).isZero();
    }

    @Test
    void thePanelHasTheSignalBeforeAndAfterItIsShown() throws IOException {
        Policy signaller = (cell, next) -> next.show(-2.5);
        open(save(Pages.of(oneCell()
                .at(1, Edit.setPolicy("red", signaller.named(PolicySpec.of("signaller"))))
                .build())));
        selectTheCell();

        assertThat(rowsOf("cell-variables")).isEqualTo("Signal 0");
        scrubTo(40);
        assertThat(rowsOf("cell-variables")).isEqualTo("Signal -2.5");
    }

    @Test
    void theWorldsVariablesAreThoseOfTheTime() throws IOException {
        open(save(Pages.of(oneCell()
                .worldVariable("season", 0)
                .worldVariable("dose", 2e-12)
                .measure("seven", world -> 7)
                .at(1, Edit.setVariable("season", 3))
                .build())));

        scrubTo(19);
        assertThat(rowsOf("world-variables")).isEqualTo("season 0 dose 2e-12");
        scrubTo(20);
        assertThat(rowsOf("world-variables")).isEqualTo("season 3 dose 2e-12");
    }

    @Test
    void aPickedMeasureHasItsGapsItsNegativesAndItsValue() throws IOException {
        open(save(Pages.of(oneCell()
                .measure("lone", world -> world.tick() == 30 ? 1 : Double.NaN)
                .measure("balance", world -> world.tick() > 20 && world.tick() < 40 ? Double.NaN : world.tick() - 30.0)
                .build())));
        assertThat(string("[...byId('chart-picker').options].map(option => option.text)"))
                .isEqualTo(
                        "Population,lone,balance,Births,Meals,Cells starved,Cells dead of age,Cells killed,Food left");

        pick(2);
        assertThat(heightOf("chart")).isZero();
        assertThat(text("#measure-value")).isEqualTo("-30");
        assertThat(List.of(0.2, 0.5, 0.8).stream().map(ValuesPageTest::hasLineAt))
                .containsExactly(true, false, true);
        click("#measure-chart .u-over");
        assertThat(number("app.scene.tick")).isCloseTo(30, within(1.0));
        assertThat(text("#measure-value")).isEqualTo("nothing to measure");
        assertThat(number("parseFloat(document.querySelector('#measure-chart .time-cursor').style.left)"))
                .isCloseTo(50, within(2.0));

        pick(1);
        assertThat(List.of(0.2, 0.5, 0.8).stream().map(ValuesPageTest::hasLineAt))
                .containsExactly(false, true, false);

        pick(0);
        assertThat(heightOf("measure-chart") + heightOf("measure-value")).isZero();
        assertThat(chartHas("#chart", RED)).isTrue();
    }

    @Test
    void theNextMeasureHasItsOwnLabelsThoughItHasAsManyLines() throws IOException {
        open(save(Pages.of(oneCell()
                .measure("ticks", world -> (double) world.tick())
                .measure("debt", world -> -1000.0 * world.tick())
                .build())));
        pick(1);
        browser.evaluate("""
                window.labels = new Set();
                byId('measure-chart').querySelector('canvas').getContext('2d').fillText = text => labels.add(text);
                0""");
        pick(2);

        assertThat(string("[...labels].filter(label => !label.endsWith(' s')).join(' ')"))
                .isEqualTo("-60,000 -40,000 -20,000 0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            -30; 30; -40 -20 0 20 40
            0; 1; 0 1
            7; 7; 0 2 4 6 8
            0; 0; 0 1
            0.1; 0.4; 0.1 0.2 0.3 0.4
            1e-12; 3.5e-12; 1e-12 2e-12 3e-12 4e-12
            1000000.5; 1000002; 1,000,000.5 1,000,001 1,000,001.5 1,000,002
            -1e300; 2e300; -1e300 0 1e300 2e300
            -1.7e308; 1.7e308; ' -1e308 0 1e308 '
            0; 4.9e-324; 0 1e-307
            """)
    void theAxisFitsValuesOfAnySize(double first, double later, String labels) throws IOException {
        open(save(Pages.of(oneCell()
                .measure("step", world -> world.tick() < 30 ? first : later)
                .build())));
        pick(1);

        assertThat(string("fitMeasureAxis(app.recording.census.readings['measure:0']).labels.join(' ')"))
                .isEqualTo(labels);
        assertThat(hasLineAt(0.2) && hasLineAt(0.8)).isTrue();
    }

    @Test
    void aMeasureThatIsAlwaysEmptyHasNoLineAndALongNameFitsAPhone() throws IOException {
        browser.resize(360, 700, 2);
        open(save(
                Pages.of(oneCell().measure("W".repeat(60), world -> Double.NaN).build())));
        pick(1);

        assertThat(chartHas("#measure-chart", LINE)).isFalse();
        assertThat(number("byId('measure-value').getBoundingClientRect().right"))
                .isBetween(200.0, 360.0);
    }

    private static ScenarioBuilder oneCell() {
        return Scenario.builder(200, 200)
                .colony(Colony.named("red").policy("idle").cells(Cell.at(100, 100)))
                .stopAfter(3);
    }

    private static void selectTheCell() {
        browser.click(screenX(100), screenY(100));
    }

    private static void pick(int option) {
        browser.evaluate("Object.assign(byId('chart-picker'), {selectedIndex: " + option
                + "}).dispatchEvent(new Event('change'))");
        await("!app.isStale");
    }

    private static double heightOf(String id) {
        return number("byId('" + id + "').offsetHeight");
    }

    private static String rowsOf(String list) {
        return string("byId('" + list + "').innerText.replaceAll('\\n', ' ')");
    }

    /** Whether the measure's chart has any of its line at a share of the run's time. The labels are less bright. */
    private static boolean hasLineAt(double share) {
        return Boolean.parseBoolean(string("""
                (() => {
                  const [canvas, over] = ['canvas', '.u-over'].map(part => byId('measure-chart').querySelector(part));
                  const x = (over.offsetLeft + %s * over.clientWidth) * devicePixelRatio;
                  const { data } = canvas.getContext('2d').getImageData(x, 0, 1, canvas.height);
                  return data.some((red, at) => at %% 4 === 0 && red === 255 && data[at + 3] > 100);
                })()""".formatted(share)));
    }
}

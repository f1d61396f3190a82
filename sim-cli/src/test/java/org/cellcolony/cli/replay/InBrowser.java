package org.cellcolony.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cellcolony.browser.Browser;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Drives real pages in Chromium. It waits for conditions and never for a length of time. */
abstract class InBrowser {
    static final String RED = "#d55e00";
    static final String BLUE = "#56b4e9";
    static final String WALL = "#3b4556";
    static final String GROUND = "#11161e";

    @TempDir
    static Path folder;

    static Browser browser;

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
    void useALaptopScreen() {
        browser.resize(1280, 800, 1);
    }

    @AfterEach
    void thePageHadNoErrorAndAskedForNothingButItself() {
        assertThat(browser.errors()).isEmpty();
        assertThat(browser.requests()).singleElement().asString().startsWith("file:");
    }

    static Path save(String page) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "replay", ".html"), page);
    }

    static void open(Path page) {
        browser.open(page);
        await("window.app?.scene");
    }

    /** Waits, from one animation frame to the next, until the condition holds or the page has failed. */
    static void await(String condition) {
        browser.evaluate("""
                (async () => {
                  do {
                    await new Promise(requestAnimationFrame);
                    if (!failure.hidden) throw new Error(failure.textContent);
                  } while (!(%s));
                })()""".formatted(condition));
    }

    /** Reads the page once it has drawn every change. */
    static String string(String expression) {
        await("!app.isStale");
        return browser.evaluate("String(" + expression + ")").asString();
    }

    static double number(String expression) {
        return Double.parseDouble(string(expression));
    }

    static String text(String selector) {
        return string("document.querySelector('" + selector + "').textContent");
    }

    static List<String> key(String list) {
        return List.of(string("[...document.querySelectorAll('" + list + " li')].map(row => row.textContent)")
                .split(",", -1));
    }

    /** Whether the chart in an element has a pixel of this colour. */
    static boolean chartHas(String selector, String colour) {
        return Boolean.parseBoolean(string("""
                (() => {
                  const canvas = document.querySelector('%s canvas');
                  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
                  const pixels = new DataView(data.buffer);
                  return data.some((_, at) => at %% 4 === 0 && pixels.getUint32(at) === 0x%sff);
                })()""".formatted(selector, colour.substring(1))));
    }

    static void click(String selector) {
        String box = "document.querySelector('" + selector + "').getBoundingClientRect()";
        browser.click(number(box + ".x + " + box + ".width / 2"), number(box + ".y + " + box + ".height / 2"));
    }

    static void scrubTo(long tick) {
        browser.evaluate("scrub.value = " + tick + "; scrub.dispatchEvent(new Event('input'))");
    }

    static void zoomOn(double x, double y) {
        browser.evaluate("Object.assign(app.camera, {x: " + x + ", y: " + y + ", scale: 4}).pan(0, 0)");
    }

    static double screenX(double x) {
        return number("app.camera.screenX(" + x + ")");
    }

    static double screenY(double y) {
        return number("app.camera.screenY(" + y + ")");
    }

    static String colourAt(double x, double y) {
        String pixel = "stage.getContext('2d').getImageData(" + screenX(x) + " * devicePixelRatio, " + screenY(y)
                + " * devicePixelRatio, 1, 1).data.slice(0, 3)";
        return string("'#' + [..." + pixel + "].map(part => part.toString(16).padStart(2, '0')).join('')");
    }
}

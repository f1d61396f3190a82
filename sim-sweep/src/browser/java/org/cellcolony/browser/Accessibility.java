package org.cellcolony.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.cellcolony.internal.document.InputFiles;
import tools.jackson.databind.JsonNode;

/** Checks that everyone can use the open page, as it is now. */
public final class Accessibility {
    private static final String AXE = new String(InputFiles.resource(Accessibility.class, "/axe.min.js"), UTF_8);

    private Accessibility() {}

    public static void check(Browser browser, Screen screen) {
        assertThat(seriousFindings(browser)).as("serious findings of axe-core").isEmpty();
        assertThat(browser.evaluate("document.documentElement.scrollWidth").asInt())
                .as("the page's width")
                .isLessThanOrEqualTo(screen.width);
        if (screen.hasTouch) {
            assertThat(smallTargets(browser)).as("targets under 44 pixels").isEmpty();
        }
    }

    public static List<String> seriousFindings(Browser browser) {
        if (!browser.evaluate("'axe' in window").asBoolean()) {
            browser.evaluate(AXE + ";0");
        }
        return texts(browser.evaluate("""
                axe.run({ resultTypes: ['violations'], preload: false }).then(({ violations }) => violations
                  .filter(({ impact }) => impact === 'serious' || impact === 'critical')
                  .flatMap(({ id, nodes }) => nodes.map(node => `${id} at ${node.target}: ${node.failureSummary}`)))"""));
    }

    /** A box in a label is as large as the label, which presses it too. */
    public static List<String> smallTargets(Browser browser) {
        return texts(browser.evaluate("""
                [...document.querySelectorAll('a[href], button, input, select, summary, [tabindex]:not([tabindex="-1"])')]
                  .filter(target => target.checkVisibility())
                  .map(target => [target, (target.type === 'checkbox' && target.closest('label') || target).getBoundingClientRect()])
                  .filter(([, box]) => Math.round(Math.min(box.width, box.height)) < 44)
                  .map(([target, box]) => `${target.cloneNode().outerHTML}: ${box.width} by ${box.height}`)"""));
    }

    private static List<String> texts(JsonNode list) {
        return list.valueStream().map(JsonNode::asString).toList();
    }
}

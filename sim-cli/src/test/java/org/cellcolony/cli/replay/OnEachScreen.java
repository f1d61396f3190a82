package org.cellcolony.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.cellcolony.Scenario;
import org.cellcolony.browser.Accessibility;
import org.cellcolony.browser.Screen;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs each test on a desktop and on a phone, and checks the page's accessibility as the test leaves it. */
@ParameterizedClass
@EnumSource
abstract class OnEachScreen extends InBrowser {
    @Parameter
    Screen screen;

    @BeforeEach
    void useTheScreen() {
        browser.use(screen);
    }

    @AfterEach
    void thePageIsAccessible() {
        Accessibility.check(browser, screen);
    }

    /** From YAML, less the world, which is 200 units square and has ticks of 0.05 s. */
    static Scenario scenario(String keys) {
        return Scenario.parse("world: {width: 200, height: 200}\n" + keys);
    }

    static void open(String keys) throws IOException {
        open(save(Pages.of(scenario(keys))));
    }

    /** What a reader sees of an element, on one line. */
    static String shown(String id) {
        return string("byId('%s').checkVisibility() ? byId('%1$s').innerText.replace(/\\s+/g, ' ').trim() : ''"
                .formatted(id));
    }

    /** With the keyboard alone. */
    static void choose(String list, String option) {
        browser.tabTo(list);
        browser.press("Home");
        for (int presses = 0; !text(list + " option:checked").equals(option); presses++) {
            assertThat(presses).as("%s has no %s", list, option).isLessThan(50);
            browser.press("ArrowDown");
        }
    }
}

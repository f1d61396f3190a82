package org.cellcolony.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.cellcolony.Cell;
import org.cellcolony.Colony;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.error.SimulationException;
import org.cellcolony.policy.Policy;
import org.junit.jupiter.api.Test;

/** What the page shows of notes and lines, and of a run that failed or is not over. */
class NotesPageTest extends InBrowser {
    private static final String NOTE = Pages.HOSTILE_COLONY;

    private static String page() throws IOException {
        Policy noting = (cell, next) -> {
            if (cell.tick() >= 30) {
                next.note(NOTE);
                next.lineTo(900, 250);
            }
            if (cell.tick() == 40) {
                throw new IllegalStateException("oops");
            }
        };
        World world = World.builder(Scenario.builder(1000, 500)
                        .colony(Colony.named("red").cells(Cell.at(100, 250)))
                        .build())
                .policy("red", noting)
                .build();
        Replay replay = new Replay(world, "notes");
        try {
            while (true) {
                replay.record(List.of());
                world.step();
            }
        } catch (SimulationException failure) {
            replay.recordFailure(List.of(), Pages.HOSTILE_TITLE);
        }
        StringWriter page = new StringWriter();
        replay.finish(page);
        return page.toString();
    }

    @Test
    void aLineIsDrawnWhileItIsAttachedUntilItIsSwitchedOff() throws IOException {
        open(save(page()));
        scrubTo(29);
        assertThat(colourAt(510, 250)).isEqualTo(GROUND);
        scrubTo(30);
        assertThat(colourAt(510, 250)).isNotEqualTo(GROUND);
        click("#all-notes");
        assertThat(colourAt(510, 250)).isEqualTo(GROUND);
    }

    @Test
    void aGameThatGoesOnHasNoWinnerYet() throws IOException {
        World world = World.of(Pages.hostile());
        Replay replay = new Replay(world, "halfway");
        replay.record(List.of());
        while (world.tick() < 10) {
            world.step();
            replay.record(List.of());
        }
        StringWriter page = new StringWriter();
        replay.finish(page);
        open(save(page.toString()));

        assertThat(text("#outcome")).isEqualTo("The recording ends after 0.5 s, before the game does.");
    }

    @Test
    void thePageEndsAtTheFailureWithTheNoteThatLedUpToIt() throws IOException {
        open(save(page()));
        assertThat(text("#outcome")).isEqualTo("The run failed after 2 s: " + Pages.HOSTILE_TITLE);
        scrubTo(40);
        browser.click(screenX(100), screenY(250));
        assertThat(text("#cell-note")).isEqualTo(NOTE);
        scrubTo(10);
        assertThat(text("#cell-note")).isEmpty();
    }
}

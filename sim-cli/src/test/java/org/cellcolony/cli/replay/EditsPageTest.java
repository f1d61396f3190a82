package org.cellcolony.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Collections;
import org.cellcolony.Cell;
import org.cellcolony.Colony;
import org.cellcolony.ColonySpec;
import org.cellcolony.Edit;
import org.cellcolony.Scenario;
import org.cellcolony.ScenarioBuilder;
import org.cellcolony.Tile;
import org.cellcolony.TileMap;
import org.cellcolony.Wall;
import org.cellcolony.order.Selection;
import org.cellcolony.rules.StopWhen;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the page shows of edits in mid-run, of teams, and of a rule's ending. A second has 20 ticks. */
class EditsPageTest extends InBrowser {
    private static final String GREEN = "#009e73";

    @Test
    void aWallStandsFromTheTickThatAddsItToTheTickThatRemovesIt() throws IOException {
        open(save(Pages.of(redAlone()
                .at(1, Edit.addWall(Wall.circle(250, 250, 40)))
                .at(2, Edit.removeWall(250, 250))
                .build())));

        assertThat(key("#marks")).containsExactly("Wall");
        assertThat(colourAtTick(19, 255, 255)).isEqualTo(GROUND);
        assertThat(colourAtTick(20, 255, 255)).isEqualTo(WALL);
        assertThat(colourAtTick(40, 255, 255)).isEqualTo(GROUND);
        assertThat(colourAtTick(39, 255, 255)).isEqualTo(WALL);
        assertThat(colourAtTick(0, 255, 255)).isEqualTo(GROUND);
    }

    /** The larger map is drawn from sheets. */
    @ParameterizedTest
    @ValueSource(ints = {10, 200})
    void tilesChangeAndTheKeyHasWhatAnyTimeHas(int side) throws IOException {
        open(save(Pages.of(Scenario.builder(TileMap.of(2000.0 / side, Collections.nCopies(side, ".".repeat(side))))
                .colony(idle("red", 50))
                .at(1, Edit.setTiles(1000, 1000, 1400, 1400, Tile.wall()))
                .at(2, Edit.setTiles(1000, 1000, 1400, 1400, Tile.ground().damage(1)))
                .at(2.5, Edit.setTiles(1000, 1000, 1400, 1400, Tile.ground()))
                .stopAfter(3)
                .build())));

        assertThat(key("#marks")).containsExactly("Wall", "Harmful");
        assertThat(colourAtTick(19, 1150, 1150)).isEqualTo(GROUND);
        assertThat(colourAtTick(20, 1150, 1150)).isEqualTo(WALL);
        assertThat(colourAtTick(40, 1150, 1150)).isNotIn(WALL, GROUND);
        assertThat(colourAtTick(50, 1150, 1150)).isEqualTo(GROUND);
    }

    @Test
    void aWallKeepsItsTickBetweenThinnedFrames() throws IOException {
        open(save(Pages.of(redAlone()
                .at(1.05, Edit.addWall(Wall.circle(250, 250, 40)))
                .stopWhen(StopWhen.NEVER)
                .stopAfter(1000)
                .build())));

        assertThat(text("#thinning")).contains("a frame every 8 ticks").doesNotContain("walls");
        assertThat(colourAtTick(20, 255, 255)).isEqualTo(GROUND);
        assertThat(colourAtTick(21, 255, 255)).isEqualTo(WALL);
    }

    @Test
    void anAddedColonyHasItsRowItsLineAndItsColour() throws IOException {
        open(save(Pages.of(redAlone().at(1, Edit.addColony(idle("green", 350))).build())));

        scrubTo(19);
        assertThat(shownLegend()).isEqualTo("red 1|green from 1 s 0");
        assertThat(colourAtTick(30, 350, 50)).isEqualTo(GREEN);
        assertThat(shownLegend()).isEqualTo("red 1|green 1");
        assertThat(string("app.recording.census.populations[1].slice(18, 22)")).isEqualTo("0,0,1,1");
        assertThat(chartHas("#chart", GREEN)).isTrue();
    }

    @Test
    void theLegendHasTheTeamsOfItsTimeAndTheOutcomeNamesTheTeam() throws IOException {
        open(save(Pages.of(Scenario.builder(400, 400)
                .colony(idle("red", 50).team("north"))
                .colony(idle("blue", 150))
                .colony(idle("green", 250))
                .at(1, Edit.setTeam("blue", "north"))
                .at(2, Edit.remove(Selection.all().ofColony("green")))
                .stopWhen(StopWhen.LAST_COLONY)
                .build())));

        scrubTo(20);
        assertThat(shownLegend()).isEqualTo("red team north 1|blue team north 1|green 1");
        scrubTo(19);
        assertThat(shownLegend()).isEqualTo("red team north 1|blue 1|green 1");
        assertThat(text("#outcome")).isEqualTo("One team was left after 2 s. Winner: team north (red, blue).");
    }

    @Test
    void aRuleMayNameAWinnerThatHasNoCells() throws IOException {
        open(save(Pages.of(redAlone()
                .colony(idle("blue", 150))
                .at(0.5, Edit.remove(Selection.all().ofColony("blue")))
                .rule("referee", tick -> {
                    if (tick.world().tick() == 20) {
                        tick.end("the flag fell", "blue");
                    }
                })
                .build())));

        assertThat(text("#outcome")).isEqualTo("A rule ended the run (the flag fell) after 1 s. Winner: blue.");
    }

    @Test
    void aHostileTeamAndReasonStayText() throws IOException {
        open(save(Pages.of(Scenario.builder(400, 400)
                .colony(idle("red", 50).team(Pages.HOSTILE_COLONY))
                .colony(idle("blue", 150).team(Pages.HOSTILE_COLONY))
                .rule("referee", tick -> tick.end(Pages.HOSTILE_TITLE))
                .build())));

        assertThat(text(".team")).isEqualTo("team " + Pages.HOSTILE_COLONY);
        assertThat(text("#outcome")).contains(Pages.HOSTILE_TITLE, Pages.HOSTILE_COLONY);
        assertThat(number("document.images.length + (window.isHacked ?? 0)")).isZero();
    }

    private static ScenarioBuilder redAlone() {
        return Scenario.builder(400, 400).colony(idle("red", 50)).stopAfter(3);
    }

    private static ColonySpec idle(String name, double x) {
        return Colony.named(name).policy("idle").cells(Cell.at(x, 50));
    }

    private static String colourAtTick(long tick, double x, double y) {
        scrubTo(tick);
        return colourAt(x, y);
    }

    private static String shownLegend() {
        return string("[...legend.children].map(row => row.innerText.replaceAll('\\n', ' ')).join('|')");
    }
}

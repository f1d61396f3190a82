package org.cellcolony.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.cellcolony.Cell;
import org.cellcolony.Colony;
import org.cellcolony.Objective;
import org.cellcolony.Scenario;
import org.cellcolony.TileMap;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.event.Event;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What the page shows of terrain, objectives, species, abilities and heredity. */
class MarksPageTest extends InBrowser {
    private static Path siegePage;

    @BeforeAll
    static void recordTheSiege() throws IOException {
        siegePage = save(Pages.of(Scenarios.siege()));
    }

    @Test
    void polygonsAndCirclesAreFilledAndTheirHollowsAreNot() {
        open(siegePage);

        assertThat(colourAt(752, 530)).isEqualTo(WALL);
        assertThat(colourAt(820, 520)).isEqualTo(GROUND);
        assertThat(colourAt(580, 820)).isEqualTo(WALL);
        assertThat(colourAt(580, 880)).isEqualTo(GROUND);
    }

    @Test
    void tilesHaveTheirPatternsAndTheKeyHasOnlyWhatTheRunHas() throws IOException {
        open(save(Pages.of(Scenarios.maze().with("stop.seconds", 0))));

        assertThat(key("#marks")).containsExactly("Wall", "Slow", "Harmful");
        assertThat(number("byId('species-key').clientHeight")).isZero();
        assertThat(colourAt(390, 90)).isEqualTo(WALL);
        assertThat(colourAt(450, 90)).isEqualTo(GROUND);
        assertThat(tilesDrawnWith("traceWave")).isEqualTo("19,13 20,13 4,5 5,5");
        assertThat(tilesDrawnWith("traceSpike")).isEqualTo("10,11 11,11 12,11 12,7 13,7 14,7");
    }

    @Test
    void aMapOfAMillionTilesIsDrawnFromFarAndNear() throws IOException {
        List<String> rows = new ArrayList<>(Collections.nCopies(700, ".".repeat(1024)));
        rows.addAll(Collections.nCopies(324, ".".repeat(600) + "#".repeat(424)));
        open(save(Pages.of(Scenario.builder(TileMap.of(10, rows))
                .colony(Colony.named("red").cells(Cell.at(50, 50)))
                .stopAfter(0)
                .build())));

        assertThat(colourAt(6150, 7150)).isEqualTo(WALL);
        assertThat(colourAt(5850, 7150)).isEqualTo(GROUND);
        zoomOn(6000, 7000);
        assertThat(colourAt(6005, 7005)).isEqualTo(WALL);
        assertThat(colourAt(6005, 6995)).isEqualTo(GROUND);
    }

    @Test
    void anObjectiveTakesItsHoldersColourAtItsTick() {
        open(siegePage);
        World world = siegeUntil(state ->
                state.objectives().stream().anyMatch(place -> place.holder().isPresent()));
        Event taken = firstSiegeEvent(event -> event.kind() == Event.Kind.OBJECTIVE_TAKEN);
        Objective objective = world.objectives().get((int) taken.amount());

        scrubTo(taken.tick() - 1);
        assertThat(string("app.scene.holders")).isEqualTo("-1,-1,-1");
        scrubTo(taken.tick());
        zoomOn(objective.x(), objective.y());
        browser.evaluate("LAYERS.splice(LAYERS.indexOf(drawCells)); app.isStale = true");
        assertThat(colourAt(objective.x() - 0.5, objective.y() - 2.5))
                .isEqualTo(taken.colony().orElseThrow().equals("red") ? RED : BLUE);
        assertThat(number("app.recording.holdersAt({tick: 0, objectives: {holder: [-1, -1, -1]}}, " + taken.tick()
                        + ")[" + (int) taken.amount() + "]"))
                .isEqualTo(objective.holder().orElseThrow().index());
    }

    @Test
    void theSiegeHasItsOutcomeItsNeutralsAndItsKey() {
        open(siegePage);

        assertThat(text("#outcome")).startsWith("One colony held most of the objectives after ");
        assertThat(key("#legend")).containsExactly("red15", "blue15", "guardiansneutral7");
        assertThat(key("#species")).containsExactly("knight", "archer", "healer", "wasp", "golem");
        assertThat(key("#marks"))
                .contains("Wall", "Objective", "Shot", "Healed", "Harmed", "Taken", "Flying", "Slowed", "Taunting")
                .doesNotContain("Slow", "Harmful");
    }

    @Test
    void aCellShowsItsSpeciesAndStateOnTheStageAndInThePanel() {
        open(siegePage);

        assertShown(cell -> cell.trait(Trait.FLIGHT) > 0, "flying", "drawWings");
        assertShown(Cell::isSlowed, "slowed", "drawSlowed");
        assertShown(Cell::isTaunting, "taunting", "drawTaunting");
        assertThat(text("#cell-species")).isEqualTo("knight");
        assertThat(callsOf("drawLetter", "letter", "pen, x, y, radius, letter")).contains("K");
    }

    @Test
    void aShotRunsFromTheArcherToItsTarget() {
        open(siegePage);
        Event shot = firstSiegeEvent(event -> event.kind() == Event.Kind.STRUCK
                && event.species().equals(Optional.of("archer"))
                && Math.hypot(event.otherX() - event.x(), event.otherY() - event.y()) > 60);

        scrubTo(shot.tick());
        zoomOn(shot.x(), shot.y());

        assertThat(colourAt((shot.x() + shot.otherX()) / 2, (shot.y() + shot.otherY()) / 2))
                .isEqualTo(shot.colony().orElseThrow().equals("red") ? RED : BLUE);
    }

    @Test
    void healsAndHarmsOfAbilitiesAreKeptAndRegenerationIsNot() {
        open(siegePage);
        List<Event> events = siegeEvents();

        assertThat(events).anyMatch(event -> event.kind() == Event.Kind.HEALED && event.otherId() == 0);
        for (Event.Kind kind : List.of(Event.Kind.HEALED, Event.Kind.HARMED)) {
            assertThat(number("app.recording.effects.kind.filter(kind => app.recording.header.eventKinds[kind]"
                            + ".toUpperCase() === '" + kind + "').length"))
                    .isPositive()
                    .isEqualTo((double) events.stream()
                            .filter(event -> event.kind() == kind && event.otherId() != 0)
                            .count());
        }
    }

    @Test
    void thePanelShowsHeritableTraits() throws IOException {
        Scenario scenario = Scenarios.evolution().with("stop.seconds", 30);
        open(save(Pages.of(scenario)));
        World world = World.of(scenario);
        world.run();
        Cell cell = world.cells().stream()
                .filter(each -> each.trait(Trait.FEED_INTERVAL) != 4)
                .findFirst()
                .orElseThrow();

        scrubTo(world.tick());
        browser.evaluate("app.inspector.select(" + cell.id() + ")");

        assertThat(text("#cell-traits dt")).isEqualTo("feedInterval");
        assertThat(Double.parseDouble(text("#cell-traits dd")))
                .isCloseTo(cell.trait(Trait.FEED_INTERVAL), within(0.001));
        assertThat(Double.parseDouble(text("#cell-traits dd:last-child")))
                .isCloseTo(cell.trait(Trait.STARVE_AFTER), within(0.001));
        assertThat(number("byId('cell-traits').clientHeight")).isPositive();
        assertThat(number("byId('cell-species').clientHeight")).isZero();
    }

    private static void assertShown(Predicate<Cell> hasState, String word, String drawing) {
        World world = siegeUntil(state -> state.cells().stream().anyMatch(hasState));
        Cell cell = world.cells().stream().filter(hasState).findFirst().orElseThrow();
        scrubTo(world.tick());
        browser.evaluate("app.inspector.select(" + cell.id() + ")");
        zoomOn(cell.x(), cell.y());

        assertThat(text("#cell-state")).contains(word);
        assertThat(text("#cell-species")).isEqualTo(cell.species().orElseThrow());
        assertThat(callsOf(drawing, "Math.hypot(x - app.camera.width / 2, y - app.camera.height / 2) < 2", "pen, x, y"))
                .contains("true");
    }

    /** Draws the stage again, and gives the sorted, distinct values of an expression over the calls of a function. */
    private static List<String> callsOf(String function, String expression, String parameters) {
        browser.evaluate("window.calls = new Set(); window.real = " + function);
        browser.evaluate("%s = (%s) => calls.add(%s); app.isStale = true".formatted(function, parameters, expression));
        String values = string("[...calls].sort().join(' ')");
        browser.evaluate(function + " = real");
        return List.of(values.split(" ", -1));
    }

    /** Each as "column,row", in the maze. */
    private static String tilesDrawnWith(String motif) {
        String tile = "[x - app.camera.screenX(0), y - app.camera.screenY(0)]"
                + ".map(pixels => Math.floor(pixels / app.camera.scale / 60)).join()";
        return String.join(" ", callsOf(motif, tile, "pen, x, y"));
    }

    private static World siegeUntil(Predicate<World> condition) {
        World world = World.of(Scenarios.siege());
        while (!condition.test(world)) {
            assertThat(world.stopReason()).isEmpty();
            world.step();
        }
        return world;
    }

    private static List<Event> siegeEvents() {
        World world = World.of(Scenarios.siege());
        world.recordEvents(true);
        world.run();
        return world.takeEvents();
    }

    private static Event firstSiegeEvent(Predicate<Event> condition) {
        return siegeEvents().stream().filter(condition).findFirst().orElseThrow();
    }
}

package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.playedBy;

import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Cells that are too large for their place, and markers that a wall covers. */
class WarningsTest {
    /** A corridor of width 20 along y = 50, which opens into a hall at x = 200. */
    private static final String CORRIDOR = """
            world: {width: 400, height: 200}
            walls: [{x: 0, y: 0, width: 200, height: 40}, {x: 0, y: 60, width: 200, height: 40}]
            """;

    private static World worldOf(String scenario) {
        return playedBy(IDLE, Scenario.parse(scenario)).build();
    }

    private static String marked(String marker) {
        return "map:\n  rows:\n    - .....\n    - ..m..\n  legend: {m: " + marker + "}\n"
                + "walls: [{x: 0, y: 0, width: 9, height: 9}, {x: 125, y: 75, radius: 10}]\n"
                + "species: [{name: bird, traits: {flight: true}}]\ncolonies: [{name: red}]";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x: 100, y: 43  | traits: {radius: 15}                 | at (100, 43) has a radius of 15, but the walls there leave room for 10
            x: 100, y: 199 | traits: {radius: 60}                 | at (100, 199) has a radius of 60, but the walls there leave room for 50
            x: 300, y: 50  | traits: {radius: 101, flight: true}  | at (300, 50) has a radius of 101, but the world has room for 100
            x: 100, y: 50  | mutation: {radius: {min: 1, max: 12, step: 1}} | at (100, 50) can mutate to a radius of 12, but the walls there leave room for 10
            x: 100, y: 50  | mutation: {speed: {min: 50, max: 80, step: 1, cost: {radius: -0.5}}} | at (100, 50) can mutate to a radius of 15, but the walls there leave room for 10
            x: 100, y: 50  | mutation: {radius: {min: 1, max: 12, step: 1, chance: 0}} |
            x: 100, y: 41  | traits: {radius: 10}                 |
            x: 100, y: 50  | traits: {radius: 15, flight: true}   |
            x: 201, y: 50  | traits: {radius: 15}                 |
            x: 201, y: 1   | traits: {radius: 30}                 |
            x: 400, y: 200 | traits: {radius: 30}                 |
            """)
    void aCellIsWarnedOfOnlyIfItCannotBackOut(String place, String nature, String warning) {
        World world = worldOf(CORRIDOR + "colonies: [{name: red, cells: [{" + place + "}], " + nature + "}]");
        assertThat(world.warnings()).isEqualTo(warning == null ? List.of() : List.of("a cell of 'red' " + warning));
    }

    @Test
    void cellsOfOneKindShareAWarningAndTheHostsCellsCountToo() {
        World world = worldOf("""
                map: {tileSize: 20, rows: ['#####', '.....', '#####']}
                species: [{name: ox, traits: {radius: 12}}]
                colonies: [{name: red, cells: [{x: 50, y: 30}]}]
                """);
        assertThat(world.warnings()).isEmpty();
        world.addCell("red", "ox", 70, 30);
        world.addCell("red", "ox", 30, 30);
        world.addCell("red", "ox", 50, 30);
        String hash = world.hash();
        assertThat(world.warnings())
                .containsExactly(
                        "a cell of 'red' of the species 'ox' at (70, 30) has a radius of 12, but the walls there"
                                + " leave room for 10; the same goes for 2 more cells");
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void aWorldWithNoWallsCanBeTooSmall() {
        assertThat(worldOf(
                                "world: {width: 500, height: 8}\ncolonies: [{name: red, cells: [{x: 9, y: 4, count: 1500, spread: 0}]}]")
                        .warnings())
                .containsExactly("a cell of 'red' at (9, 4) has a radius of 5, but the world has room for 4;"
                        + " the same goes for at least 1,000 more cells");
    }

    @Property(tries = 200, seed = "31")
    void theRoomInACorridorIsHalfItsWidthAtAnyAngle(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double angle = random.nextDouble(Math.PI);
        double alongX = 300 * Math.cos(angle);
        double alongY = 300 * Math.sin(angle);
        int half = random.nextInt(2, 30);
        boolean fits = random.nextBoolean();
        ScenarioBuilder scenario = Scenario.builder(1000, 1000)
                .trait(Trait.RADIUS, half * (fits ? random.nextDouble(0.3, 1) : random.nextDouble(1.03, 3)));
        for (int side = -1; side <= 1; side += 2) {
            double x = 500 - side * half * Math.sin(angle);
            double y = 500 + side * half * Math.cos(angle);
            scenario.walls(Wall.polygon(
                    x - alongX, y - alongY, x + alongX, y + alongY, x - side * alongY / 99, y + side * alongX / 99));
        }
        World world =
                playedBy(IDLE, scenario.colony(Colony.named("red")).build()).build();
        double aside = half * random.nextDouble(-0.999, 0.999);
        world.addCell("red", 500 - aside * Math.sin(angle), 500 + aside * Math.cos(angle));
        assertThat(world.warnings()).hasSize(fits ? 0 : 1).allMatch(text -> text.endsWith("leave room for " + half));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {food: {amount: 5}}
            {cells: {colony: red}}
            {cells: {colony: red, count: 3, spread: 0}}
            """)
    void aMarkerThatCannotStartInAWallIsRefusedWithItsPlaceAndTheWall(String marker) {
        assertThatThrownBy(() -> Scenario.parse(marked(marker)))
                .hasMessage("scenario:4: map.rows: the marker 'm' at row 2, column 3 is inside walls.1,"
                        + " the circle around (125, 75); move the marker or the wall");
    }

    @Test
    void theOtherMarkersInAWallStillOpen() {
        for (String marker : List.of("{objective: {}}", "{cells: {colony: red, count: 9}}")) {
            assertThat(worldOf(marked(marker)).warnings())
                    .singleElement()
                    .asString()
                    .startsWith("the marker 'm' at row 2, column 3 is inside walls.1");
        }
        assertThat(worldOf(marked("{cells: {colony: red, species: bird}}")).warnings())
                .isEmpty();
        assertThatThrownBy(() -> worldOf(marked("{cells: {colony: red, spread: 2}}")))
                .hasMessageContainingAll("from the marker 'm' at row 2, column 3", "walls.1");
    }

    @Test
    void aMirrorImageInAWallNamesBothTiles() {
        assertThatThrownBy(() -> worldOf("""
                        map: {rows: ['R.#'], legend: {R: {cells: {colony: red}}}}
                        colonies: [{name: red}, {name: blue, mirrorOf: red}]
                        """))
                .hasMessageContainingAll(
                        "'blue' from the marker 'R' at row 1, column 1",
                        "the wall tile at row 1, column 3",
                        "mirror image");
    }
}

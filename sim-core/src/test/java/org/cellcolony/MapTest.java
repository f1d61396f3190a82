package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.playedBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapTest {
    private static final String LEGEND = """
              legend:
                "~": {speed: 0.5, damage: 2}
                X: wall
                f: {food: {amount: 30}}
                R: {cells: {colony: red, count: 3, species: scout}}
                o: {objective: {radius: 20}}
            species: [{name: scout, traits: {speed: 90}}]
            colonies: [{name: red}]
            """;

    @TempDir
    Path folder;

    private Scenario withFile(String rows) throws IOException {
        Files.writeString(folder.resolve("level.txt"), rows);
        return Scenario.load(Files.writeString(folder.resolve("a.yaml"), "map:\n  file: level.txt\n" + LEGEND));
    }

    @Test
    void aFileInlineRowsABlockAndTheBuilderSayTheSame() throws IOException {
        Scenario fromFile = withFile("\uFEFF#R.f \r\nX~.o\r\n\r\n");
        Scenario built = Scenario.builder(TileMap.of(50, List.of("#R.f", "X~.o"))
                        .legend('~', Tile.ground().speed(0.5).damage(2))
                        .legend('X', Tile.wall())
                        .legend('f', Tile.ground().food(Food.base().amount(30)))
                        .legend('R', Tile.ground().cells("red", Cell.group(3).species("scout")))
                        .legend('o', Tile.ground().objective(20)))
                .species(Species.named("scout").trait(Trait.SPEED, 90))
                .colony(Colony.named("red"))
                .build();
        Files.delete(folder.resolve("level.txt"));
        assertThat(Stream.of(
                        built,
                        Scenario.parse("map:\n  rows: ['#R.f', X~.o]\n" + LEGEND),
                        Scenario.parse("map:\n  rows: |\n    #R.f\n    X~.o\n" + LEGEND),
                        Scenario.parse(fromFile.toYaml()),
                        Scenario.parse(fromFile.toJson())))
                .allMatch(each -> each.blueprint.equals(fromFile.blueprint));

        World world = playedBy(IDLE, fromFile).build();
        assertThat(List.of(world.width(), world.height(), world.foodLeft())).containsExactly(200.0, 100.0, 30.0);
        assertThat(List.of(world.food().get(0).x(), world.objectives().get(0).y()))
                .containsExactly(175.0, 75.0);
        assertThat(world.cells())
                .hasSize(3)
                .allMatch(cell -> cell.trait(Trait.SPEED) == 90 && Math.hypot(cell.x() - 75, cell.y() - 25) < 16);
        assertThat(List.of(world.terrain().speedAt(75, 75), world.terrain().damageAt(75, 75)))
                .containsExactly(0.5, 2.0);
        assertThat(world.terrain().isWall(25, 75)).isTrue();
    }

    @Test
    void raggedRowsAndUnknownCharactersAreNamedByLineAndColumn() {
        assertThatThrownBy(() -> withFile("....\n..\n..?.\n.\t.."))
                .hasMessageContainingAll(
                        "level.txt:2: map.rows: row 2, column 3: the row has 2 tiles, but the first has 4",
                        "level.txt:3: map.rows: row 3, column 3: '?' is not in the legend",
                        "column 2: the character U+0009");
        assertThatThrownBy(() -> Scenario.parse("map:\n  rows: |\n    ..\n    .?\n" + LEGEND))
                .hasMessageContaining("scenario:4: map.rows: row 2, column 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            walls: [{points: [[0, 0], [9, 9], [9, 0], [0, 9]]}]              | walls.0.points: the polygon crosses itself
            walls: [{points: [[0, 0], [5, 5], [9, 9]]}]                      | has no area
            walls: [{x: 1, y: 1, width: -2, height: 2}]                      | walls.0.width: -2 is not allowed
            walls: [{x: 50, y: 50, radius: 9}]                               | colonies.0.cells.0: (50, 50) is inside a wall
            map: {rows: ['..']}                                              | the map makes this 50, not 100
            map: {rows: }                                                    | write 'rows:
            map: {rows: [oo, oo], legend: {o: objective}}                    | as in {objective: {}}
            map: {file: nowhere.txt}                                         | map.file: nowhere.txt: cannot be read
            map: {rows: [aa, aa], legend: {a: {cells: {colony: rde}}}}       | did you mean 'red'
            stop: {when: objectives}                                         | the scenario has no objectives
            abilities: [{trigger: meal, target: other, effect: heal, amount: 1}] | only the triggers strike and hurt
            abilities: [{trigger: every, effect: heal, amount: 1}]           | 'every' is missing
            abilities: [{trigger: hurt, effect: heal, amount: 1, within: 5}] | only for the targets allies and enemies
            mutation: {speed: {min: 80, max: 90, step: 1}}                   | speed starts at 70, outside
            mutation: {speed: {min: 1, max: 90, step: 1, cost: {speed: 1}}}  | cannot both mutate and be the cost
            species: [{name: a}, {name: a}]                                  | two species are named 'a'
            """)
    void aMistakeInALevelIsNamed(String line, String message) {
        assertThatThrownBy(() -> Scenario.parse(
                        "world: {width: 100, height: 100}\ncolonies: [{name: red, cells: [{x: 50, y: 50}]}]\n" + line))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message);
    }
}

package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.cli.Result.colony;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapCommandsTest {
    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void aCellThatIsTooLargeIsWarnedOfAndRuns() throws IOException {
        Path scenario = write("a.yaml", """
                map: {tileSize: 20, rows: ['#####', '.....', '#####']}
                colonies: [{name: red, traits: {radius: 12}, cells: [{x: 50, y: 30}]}]
                """);
        String warning = "a cell of 'red' at (50, 30) has a radius of 12, but the walls there leave room for 10";
        assertThat(colony("validate", scenario).out()).contains("is a valid scenario", "Warning: " + warning);
        Result run = colony("run", scenario, "--json", "--seconds", 1);
        assertThat(run.json().get("ticks").asInt()).isEqualTo(20);
        assertThat(run.err()).contains("colony: warning: " + warning);
    }

    @Test
    void commandsThatPlayManyGamesWarnOfItToo() throws IOException {
        Path scenario = write("a.yaml", """
                map: {tileSize: 20, rows: ['#####', '.....', '#####']}
                colonies: [{name: red, traits: {radius: 12}, cells: [{x: 50, y: 30}]}, {name: blue, cells: [{x: 10, y: 30}]}]
                stop: {seconds: 0.1}
                """);
        Path plan = write("a.plan.yaml", "scenario: a.yaml\nvary: {colonies.red.traits.radius: [5, -1, 12]}\n");
        String warning = "a cell of 'red' at (50, 30) has a radius of 12";

        assertThat(colony("validate", plan).out())
                .contains("at point 2, " + warning)
                .doesNotContain("point 0");
        assertThat(colony("sweep", plan, "--out", folder.resolve("out")).err()).contains("at point 2, " + warning);
        assertThat(colony("sweep", plan, "--rerun", 2).err()).contains(warning);
        assertThat(colony("tournament", scenario, "idle", "classic", "--games", 1)
                        .err())
                .containsOnlyOnce(warning);
        Path network = folder.resolve("n.json");
        assertThat(colony("train", scenario, "--colony=red", "--generations=0", "--games=2", "--out", network)
                        .err())
                .containsOnlyOnce(warning);
        assertThat(colony(
                                "tune",
                                scenario,
                                "--colony=red",
                                "--vary=traits.speed=1..9",
                                "--generations=1",
                                "--games=1",
                                "--check-games=1",
                                "--out",
                                folder.resolve("b.yaml"))
                        .err())
                .containsOnlyOnce(warning);
    }

    @Test
    void tiledExportsThatAreNotReadAreRefusedByTheirCause() throws IOException {
        Path scenario = write("a.yaml", "map: {file: export, legend: {1: wall}}\ncolonies: [{name: red}]\n");
        write("export", "return {\n  version = \"1.5\",\n}\n");
        colony("validate", scenario).assertFails(2, "export:1: ", "a Lua or JavaScript export");
        write("export", "(function(name,data){\n}})(\"m\",\n{});\n");
        colony("validate", scenario).assertFails(2, "export:1: ", "a Lua or JavaScript export");
        write("export", ". .\n");
        colony("validate", scenario).assertFails(2, "column 2: a space is not in the legend");
        write("export", "stone,stone\n1,-1\n");
        colony("validate", scenario).assertFails(2, "'stone'", "a named tile needs an entry");
    }

    @Test
    void rowsWithNoBarAreRefused() throws IOException {
        Path scenario = write("a.yaml", "map:\n  rows:\n    ####\n    ....\n    ####\ncolonies: [{name: red}]\n");
        colony("run", scenario).assertFails(2, "a.yaml:2: map.rows: ", "write 'rows: |'");
        Path broken = write("b.yaml", "map:\n  rows:\n    ....\n    ####\n    ....\ncolonies: [{name: red}]\n");
        colony("run", broken).assertFails(2, "b.yaml:2: map.rows: ", "write 'rows: |'");
        colony("validate", broken).assertFails(2, "b.yaml:2: map.rows: ", "write 'rows: |'");
        Path plan = write("a.plan.yaml", "scenario: duel\nset:\n  map.rows:\n    ####\n    ....\n    ####\n");
        colony("validate", plan).assertFails(2, "a.plan.yaml:3: map.rows: ", "write 'rows: |'");
    }

    @Test
    void aSweepTakesMapsInEachFormatAndNamesAnEmptyOne() throws IOException {
        write("a.map", "type octile\nheight 1\nwidth 2\nmap\n.@\n");
        write("a.csv", "0,1\n");
        write("a.tmx", """
                <map width="2" height="1"><tileset firstgid="1"/>
                <layer width="2" height="1"><data encoding="csv">1,2</data></layer></map>
                """);
        write("a.yaml", """
                map: {rows: ['.#'], legend: {0: open, 1: wall}}
                colonies: [{name: red, cells: [{x: 25, y: 25}]}]
                stop: {seconds: 1}
                """);
        Path plan = write("a.plan.yaml", "scenario: a.yaml\nvary: {map.file: [a.map, a.csv, a.tmx]}\n");
        Result sweep = colony("sweep", plan, "--out", folder.resolve("out"));
        assertThat(sweep.code()).as(sweep.err()).isZero();
        write("a.csv", "\n");
        assertThat(colony("validate", plan).out()).contains("Warning: ", "a.csv: the file is empty");
    }
}

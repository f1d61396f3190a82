package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.cli.Result.colony;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class LineageTest {
    @TempDir
    Path folder;

    @Test
    void everyCellHasOneRowAndDaughtersStartWhereTheirParentEnds() throws IOException {
        Path file = folder.resolve("lineage.csv");
        JsonNode grazers = colony("run", "evolution", "--seconds", 90, "--json", "--lineage", file)
                .json()
                .at("/colonies/0");

        List<String> lines = Files.readAllLines(file);
        Map<String, String[]> byId = lines.stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .collect(Collectors.toMap(row -> row[0], row -> row));
        assertThat(lines.get(0)).isEqualTo("id,parent,colony,species,born,ended,fate,feedInterval,starveAfter");
        assertThat(byId).hasSize(60 + grazers.get("births").asInt());
        assertThat(byId.values().stream().collect(Collectors.groupingBy(row -> row[6], Collectors.counting())))
                .isEqualTo(Map.of(
                        "split", grazers.get("splits").asLong(),
                        "starved", grazers.get("starved").asLong(),
                        "alive", grazers.get("population").asLong()));
        assertThat(byId.values())
                .filteredOn(row -> !row[1].isEmpty())
                .allSatisfy(row -> assertThat(byId.get(row[1])).containsSequence(row[4], "split"))
                .anyMatch(row -> !row[7].equals("4"));
    }

    @Test
    void editsHaveTheirRowsEvenWhenACellComesAndGoesBetweenTwoTicks() throws IOException {
        Path scenario = Files.writeString(folder.resolve("a.yaml"), """
                world: {width: 900, height: 900}
                mutation: {speed: {min: 1, max: 99, step: 1}}
                species: [{name: mayfly, traits: {lifetime: 1, speed: 9}}]
                colonies: [{name: red, policy: idle, cells: [{x: 10, y: 10}, {x: 50, y: 50}]}]
                stop: {seconds: 3}
                """);
        Path orders = Files.writeString(folder.resolve("orders.yaml"), """
                orders: []
                edits:
                  - {tick: 11, do: addCell, colony: red, species: mayfly, x: 300, y: 300}
                  - {tick: 11, do: remove, target: 3}
                  - {tick: 21, do: addCell, colony: red, species: mayfly, x: 300, y: 300}
                  - {tick: 31, do: remove, target: 1}
                """);
        Path file = folder.resolve("lineage.csv");

        colony("run", scenario, "--orders", orders, "--lineage", file, "--json").json();

        assertThat(Files.readAllLines(file))
                .containsExactly(
                        "id,parent,colony,species,born,ended,fate,speed",
                        "3,,red,mayfly,0.5,0.5,removed,",
                        "1,,red,,0,1.5,removed,70",
                        "4,,red,mayfly,1,2.05,aged,9",
                        "2,,red,,0,,alive,70");
    }

    @Test
    void aResumedRunWritesTheRestOfTheUnbrokenRunsRows() throws IOException {
        Path snapshot = folder.resolve("half.snapshot");
        colony("run", "evolution", "--seconds", 60, "--lineage", folder.resolve("whole.csv"));
        colony("run", "evolution", "--seconds", 33.35, "--save", snapshot, "--lineage", folder.resolve("first.csv"));
        colony("resume", snapshot, "--seconds", 60, "--lineage", folder.resolve("rest.csv"));

        List<String> whole = Files.readAllLines(folder.resolve("whole.csv"));
        int before = (int) Files.readAllLines(folder.resolve("first.csv")).stream()
                .filter(row -> !row.contains(",alive,"))
                .count();
        assertThat(before).isBetween(60, whole.size() - 60);
        assertThat(Files.readAllLines(folder.resolve("rest.csv")).stream().skip(1))
                .containsExactlyElementsOf(whole.subList(before, whole.size()));
    }

    @Test
    void aLineageAndAReplayBothGetEveryEvent() {
        colony("run", "duel", "--seconds", 30, "--lineage", folder.resolve("a.csv"));
        colony("run", "duel", "--seconds", 30, "--replay", folder.resolve("a.html"));
        colony(
                "run",
                "duel",
                "--seconds",
                30,
                "--lineage",
                folder.resolve("b.csv"),
                "--replay",
                folder.resolve("b.html"));

        assertThat(folder.resolve("b.csv"))
                .hasSameBinaryContentAs(folder.resolve("a.csv"))
                .content()
                .contains(",split");
        assertThat(folder.resolve("b.html")).hasSameBinaryContentAs(folder.resolve("a.html"));
    }
}

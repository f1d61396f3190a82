package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cellcolony.cli.Result.colony;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.sweep.Sweep;
import org.cellcolony.sweep.SweepPlan;
import org.cellcolony.sweep.SweepResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class SweepCommandTest {
    static final List<String> TABLES = List.of("runs.csv", "summary.csv", "series.csv", "report.html");
    private static final String PLAN = """
            scenario: duel
            replicates: 3
            set: {stop.seconds: 6}
            vary:
              traits.speed: [50, 90]
              colonies.red.policy: [classic, forager]
            series: {everySeconds: 2.5}
            """;

    @TempDir
    Path folder;

    private Result sweep(String plan, String out, Object... flags) throws IOException {
        Path file = Files.writeString(folder.resolve("plan.yaml"), plan);
        return colony(Stream.concat(Stream.of("sweep", file, "--out", folder.resolve(out)), Stream.of(flags))
                .toArray());
    }

    private List<CSVRecord> table(String path) throws IOException {
        return CSVFormat.RFC4180
                .builder()
                .setHeader()
                .get()
                .parse(new java.io.StringReader(Files.readString(folder.resolve(path))))
                .getRecords();
    }

    private List<String> column(String path, String name) throws IOException {
        return table(path).stream().map(row -> row.get(name)).toList();
    }

    private void assertSameTables(String one, String other) {
        for (String table : TABLES) {
            assertThat(folder.resolve(one).resolve(table))
                    .hasSameBinaryContentAs(folder.resolve(other).resolve(table));
        }
    }

    private String planWithCode(String body) throws IOException {
        Files.writeString(
                folder.resolve("Mind.java"),
                "import org.cellcolony.policy.*; public class Mind implements Policy {"
                        + " public void decide(Perception cell, Intention next) { " + body + " } }");
        return PLAN.replace("forager", "Mind.java");
    }

    @Test
    void aRowIsTheRunThatItsValuesAndSeedGive() throws IOException {
        assertThat(sweep(PLAN, "out").code()).isZero();
        CSVRecord row = table("out/runs.csv").get(7);

        assertThat(row.toList().subList(0, 3)).containsExactly("7", "3", "1");
        String flags = "run duel --json --seconds 6 --set traits.speed=90 --policy red=forager --seed ";
        JsonNode alone = colony((Object[]) (flags + row.get("seed")).split(" ")).json();
        assertThat(row.get("hash")).isEqualTo(alone.get("hash").asString());
        assertThat(row.get("red.meals")).isEqualTo(alone.at("/colonies/0/meals").asString());
        assertThat(sweep(PLAN, "out", "--rerun", 7, "--json", "--replay", folder.resolve("7.html"))
                        .json())
                .isEqualTo(alone);
        assertThat(folder.resolve("7.html")).isNotEmptyFile();
        assertThat(column("out/series.csv", "seconds").subList(0, 9))
                .containsExactly("0", "0", "2.5", "2.5", "5", "5", "6", "6", "0");
    }

    @Test
    void keptFilesAreThoseOfTheRunAloneAndAMissingOneIsMadeAgain() throws IOException {
        String plan = PLAN.replace("seconds: 6", "seconds: 20") + "seeds: independent\n";
        sweep(plan, "plain");
        sweep(plan, "out");
        String keeping = plan + "keep: [cells, lineage, snapshot]";
        assertThat(sweep(keeping, "out").code()).isZero();
        Files.delete(folder.resolve("out/kept/7.lineage.csv"));
        sweep(keeping, "out");

        sweep(
                plan,
                "out",
                "--rerun",
                7,
                "--cells",
                folder.resolve("7.cells.csv"),
                "--lineage",
                folder.resolve("7.lineage.csv"),
                "--save",
                folder.resolve("7.snapshot"));
        for (String file : List.of("7.cells.csv", "7.lineage.csv", "7.snapshot")) {
            assertThat(folder.resolve("out/kept").resolve(file)).hasSameBinaryContentAs(folder.resolve(file));
        }
        assertThat(column("out/kept/7.lineage.csv", "fate")).contains("split", "alive");
        assertThat(colony("resume", folder.resolve("out/kept/7.snapshot"), "--json")
                        .hash())
                .isEqualTo(column("out/runs.csv", "hash").get(7));
        assertThat(Files.readAllLines(folder.resolve("out/journal")))
                .hasSize(12 + 12 + 1)
                .noneMatch(line -> line.contains("kept"));
        assertSameTables("plain", "out");
    }

    @Test
    void aStrangersFilesAreNotTakenForKeptOnes() throws IOException {
        Files.createDirectories(folder.resolve("out/kept"));

        sweep(PLAN + "keep: cells", "out").assertFails(2, "kept: there is no manifest.json beside it");
        assertThat(sweep(PLAN, "out").code()).isZero();
    }

    @Test
    void theSummaryCountsRunsByHowTheyEnded() throws IOException {
        // Blue has one cell more than red, unless all of its cells die of age first.
        String plan = """
                scenario: duel
                replicates: 2
                set: {stop.seconds: 2, colonies.blue.cells: [{x: 900, y: 300}]}
                vary: {colonies.blue.traits.lifetime: [1, 100]}
                """;

        assertThat(sweep(plan, "out").out()).contains("""
                By stopReason: 2 time, 2 lastColony.

                colony  decided wins  wins on time
                blue               0             2
                red                2             0
                Ties: 0.
                """);
        JsonNode json = sweep(plan, "out", "--json").json();
        assertThat(Stream.of("/stopReasons/lastColony", "/decidedWins/red", "/winsOnTime/blue"))
                .allMatch(key -> json.at(key).asInt() == 2);
        assertThat(table("out/summary.csv").stream()
                        .filter(row -> row.get("count").equals("2"))
                        .map(row -> row.get("point") + " " + row.get("measure")))
                .containsExactly(
                        "0 red.wins",
                        "0 red.decidedWins",
                        "0 stopReason.lastColony",
                        "1 blue.wins",
                        "1 blue.winsOnTime",
                        "1 stopReason.time");
    }

    @Test
    void aSweepWarnsOfAnInvalidPointBeforeItRunsAndCountsTies() throws IOException {
        Result result =
                sweep("{scenario: duel, set: {stop.seconds: 1}, vary: {colonies.red.policy: [classic, raidr]}}", "out");

        assertThat(result.err()).contains("point 1 is invalid: colonies.red.policy", "did you mean 'raider'");
        assertThat(result.out()).contains("Ties: 1.");
    }

    @Test
    void aRerunSaysWhetherItMatchesItsRow() throws IOException {
        String property = "colony.test.mood";
        String plan = planWithCode(
                "String mood = System.getProperty(\"" + property + "\", \"\");"
                        + " if (mood.equals(\"bad\")) throw new IllegalStateException(); if (mood.equals(\"restless\")) next.walkTo(1, 1, 0);");
        sweep(plan, "out", "--allow-code");
        String hash = column("out/runs.csv", "hash").get(1);

        assertThat(sweep(plan, "out", "--allow-code", "--rerun", 1).err())
                .contains("the hash matches the row of run 1");
        try {
            System.setProperty(property, "restless");
            Result other = sweep(plan, "out", "--allow-code", "--rerun", 1, "--json");
            assertThat(other.err())
                    .contains("differs from the row of run 1: it ended with hash " + other.hash()
                            + ", and the row has hash " + hash);
            System.setProperty(property, "bad");
            sweep(plan, "out", "--allow-code", "--rerun", 1)
                    .assertFails(1, "it did not get to its end, and the row has hash " + hash);
        } finally {
            System.clearProperty(property);
        }
    }

    @Test
    void threadsAndLaterReplicatesChangeNoByte() throws IOException {
        sweep(PLAN, "one", "--threads", 1);
        sweep(PLAN.replace("replicates: 3", "replicates: 1"), "many", "--threads", 7);
        sweep("# Respelt.\n" + PLAN.replace("seconds: 6", "seconds: 6.0"), "many", "--threads", 7);

        assertSameTables("one", "many");
        assertThat(Files.readAllLines(folder.resolve("many/journal"))).hasSize(12);
    }

    @Test
    void aJournalThatIsCutOrDamagedAnywhereIsMended() throws IOException {
        sweep(PLAN, "whole");
        sweep(PLAN, "out");
        Path journal = folder.resolve("out/journal");
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 8; trial++) {
            byte[] bytes = Files.readAllBytes(journal);
            bytes[random.nextInt(bytes.length)] ^= 1;
            Files.write(journal, Arrays.copyOf(bytes, trial == 0 ? bytes.length - 1 : random.nextInt(bytes.length)));

            assertThat(sweep(PLAN, "out").code()).isZero();
            assertSameTables("whole", "out");
        }
    }

    @Test
    void anyOtherChangeIsRefusedByName() throws IOException {
        Files.writeString(folder.resolve("world.yaml"), Scenarios.duel().toYaml());
        String plan = planWithCode("next.idle();").replace("duel", "world.yaml");
        sweep(plan, "out").assertFails(2, "Mind.java", "--allow-code");
        assertThat(sweep(plan, "out", "--allow-code").code()).isZero();
        byte[] journal = Files.readAllBytes(folder.resolve("out/journal"));

        sweep(plan.replace("90", "95"), "out", "--allow-code")
                .assertFails(2, "traits.speed.1 was '90', and is now '95'");
        sweep(plan + "seed: 2", "out", "--allow-code").assertFails(2, "plan.seed");
        sweep(plan.replace("replicates: 3", "replicates: 2"), "out", "--allow-code")
                .assertFails(2, "replicates was 3");
        sweep(plan.replaceAll("(  traits.*\n)(  colonies.*\n)", "$2$1"), "out", "--allow-code")
                .assertFails(2, "order");
        planWithCode("next.patrol();");
        sweep(plan, "out", "--allow-code").assertFails(2, "'Mind.java' has changed");
        Files.writeString(
                folder.resolve("world.yaml"),
                Scenarios.duel().with("world.width", 1700).toYaml());
        sweep(plan, "out", "--allow-code").assertFails(2, "scenario.world.width was '1600'");
        assertThat(folder.resolve("out/journal")).hasBinaryContent(journal);
    }

    @Test
    void failedAndInvalidRunsGetRowsAndTheOthersGoOn() throws IOException {
        String plan = planWithCode("if (cell.tick() == 99) throw new IllegalStateException(\"no, \\\"thanks\\\"\");");

        assertThat(sweep(plan.replace("50", "-5"), "out", "--allow-code").code())
                .isEqualTo(1);
        List<CSVRecord> rows = table("out/runs.csv");
        assertThat(column("out/runs.csv", "status").subList(0, 4))
                .containsExactly("invalid", "invalid", "ok", "failed");
        assertThat(rows.get(0).get("traits.speed")).isEqualTo("-5");
        assertThat(rows.get(0).get("error")).startsWith("traits.speed: -5 is not allowed");
        assertThat(rows.get(3).get("tick")).isEqualTo("99");
        assertThat(rows.get(3).get("error")).contains(rows.get(3).get("seed"), "no, \"thanks\"");
    }

    @Test
    void aPolicyThatHangsTimesOutAndIsTriedAgain() throws IOException {
        String plan = planWithCode("while (Boolean.getBoolean(\"sweep.hangs\") && cell.tick() == 99)"
                        + " java.util.concurrent.locks.LockSupport.parkNanos(1000000);")
                .replace("replicates: 3", "replicates: 1")
                .replace("classic, ", "");
        System.setProperty("sweep.hangs", "true");
        try {
            assertThat(sweep(plan, "out", "--allow-code", "--run-timeout", 0.5).code())
                    .isEqualTo(1);
        } finally {
            System.clearProperty("sweep.hangs");
        }
        assertThat(column("out/runs.csv", "status")).containsExactly("timeout", "timeout");

        assertThat(sweep(plan, "out", "--allow-code").code()).isZero();
        assertThat(column("out/runs.csv", "status")).containsExactly("ok", "ok");
    }

    @Test
    void mapsAndColoniesCanVary() throws IOException {
        Files.writeString(folder.resolve("a.txt"), "....\n....\n");
        Files.writeString(folder.resolve("b.txt"), "...#\n....\n");
        Files.writeString(
                folder.resolve("world.yaml"),
                "map: {tileSize: 50, file: a.txt}\n"
                        + "colonies: [{name: a, policy: raider, parameters: {focusDistance: 9}, cells: [{x: 20, y: 20}]}]");
        String plan = "scenario: world.yaml\nvary: {map.file: [a.txt, b.txt], colonies.0.policy: [raider, idle],"
                + " colonies.0.name: [a, =b]}";

        assertThat(sweep(plan, "out").code()).isZero();
        assertThat(column("out/runs.csv", "'=b.population").subList(0, 2)).containsExactly("", "0");
        assertThat(sweep(plan, "out", "--rerun", 4, "--json").hash())
                .isEqualTo(column("out/runs.csv", "hash").get(4));
    }

    @Test
    void aFaultyPlanIsRefusedBeforeAnyFileIsMade() throws IOException {
        sweep(PLAN.replace("traits.speed", "traits.sped"), "out").assertFails(2, "plan.yaml:5", "'speed'?");
        sweep(PLAN.replace("duel", "dule"), "out").assertFails(2, "plan.yaml:1", "'duel'?");
        sweep(PLAN.replace("[50, 90]", "{min: 9, max: 1}") + "replicate: 2", "out")
                .assertFails(2, "less than min", "needs a 'step'", "'replicates'?");
        sweep(PLAN.replace("[50, 90]", "{min: 0, max: 1e15, step: 1e-9}"), "out")
                .assertFails(2, "limit");
        sweep(PLAN.replace("traits.speed", "seed"), "out").assertFails(2, "a seed of its own");
        sweep(PLAN + "format: 2", "out").assertFails(2, "newer");
        sweep(PLAN, "out", "--rerun", 12).assertFails(2, "0 to 11");

        assertThat(sweep(PLAN, "out", "--dry-run").out()).contains("4 points × 3 replicates = 12 runs");
        assertThat(colony("validate", folder.resolve("plan.yaml")).out()).contains("valid plan");
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void aSweepFromJavaStopsWhenToldAndKeepsOthersOutOfItsFolder() throws IOException {
        SweepPlan plan = SweepPlan.builder(Scenarios.duel())
                .replicates(3)
                .set("stop.seconds", 6)
                .vary("traits.speed", List.of(50, 90))
                .vary("colonies.red.policy", List.of("classic", "forager"))
                .seriesEvery(2.5)
                .build();
        Path out = folder.resolve("java");
        AtomicLong finished = new AtomicLong();
        Sweep first = Sweep.of(plan)
                .threads(1)
                .stopWhen(() -> finished.get() == 5)
                .onProgress(count -> {
                    finished.set(count);
                    assertThatThrownBy(() -> Sweep.of(plan).run(out)).hasMessageContaining("another sweep is running");
                });

        SweepResult part = first.run(out);
        assertThat(part.ok()).isEqualTo(5);
        assertThat(part.isComplete()).isFalse();
        assertThat(Sweep.of(plan).run(out).ok()).isEqualTo(12);
        sweep(PLAN, "command");
        assertSameTables("java", "command");
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "2, 1", "2-designs, 0"})
    void aFolderOfEachFormatResumes(String format, int exitCode) throws IOException {
        Path fixture = Path.of("src/test/resources/sweep-format-" + format);
        Path out = Files.createDirectory(folder.resolve("out"));
        for (String name : List.of("manifest.json", "journal")) {
            Files.copy(fixture.resolve(name), out.resolve(name));
        }

        assertThat(colony("sweep", fixture.resolve("plan.yaml"), "--out", out).code())
                .isEqualTo(exitCode);
        assertThat(out.resolve("runs.csv")).hasSameTextualContentAs(fixture.resolve("runs.csv"));
        assertThat(Files.readAllLines(out.resolve("journal")))
                .startsWith(Files.readAllLines(fixture.resolve("journal")).toArray(String[]::new))
                .hasSize(table("out/runs.csv").size());
    }
}

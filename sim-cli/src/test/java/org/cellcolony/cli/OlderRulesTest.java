package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.cli.Result.colony;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.cellcolony.Snapshot;
import org.cellcolony.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What was begun under rules version 1 goes on, with a warning and a record of which rules made what. */
class OlderRulesTest {
    private static final Path SWEEP = Path.of("src/test/resources/sweep-format-1");
    private static final String NOW = Integer.toString(World.rulesVersion());

    @TempDir
    Path folder;

    private Result sweep(Object... flags) {
        return colony(Stream.concat(Stream.of("sweep", SWEEP.resolve("plan.yaml"), "--out", folder), Stream.of(flags))
                .toArray());
    }

    private void copyTheSweep() throws IOException {
        for (String name : List.of("manifest.json", "journal")) {
            Files.copy(SWEEP.resolve(name), folder.resolve(name));
        }
    }

    private List<String> lastColumn(String table) throws IOException {
        return Files.readAllLines(folder.resolve(table)).stream()
                .map(line -> line.substring(line.lastIndexOf(',') + 1))
                .toList();
    }

    @Test
    void aSweepKeepsItsRowsAndWarnsEachTime() throws IOException {
        copyTheSweep();

        assertThat(sweep("--dry-run").err()).contains("keeps 8 runs from older rules");
        assertThat(folder.resolve("manifest.json")).hasSameBinaryContentAs(SWEEP.resolve("manifest.json"));
        for (int call = 0; call < 2; call++) {
            assertThat(sweep().err()).containsOnlyOnce("keeps 8 runs from older rules");
            assertThat(lastColumn("runs.csv"))
                    .containsExactly("rules", "1", "1", "1", "1", "1", "1", "1", "1", NOW, NOW, NOW, NOW);
        }
        assertThat(sweep("--rerun", 3).err()).contains("run 3 is from older rules");
        assertThat(sweep("--rerun", 9).err()).doesNotContain("rules");
    }

    @Test
    void filesAreKeptOnlyOfTheRunsThatCanBeDoneAgain(@TempDir Path plans) throws IOException {
        copyTheSweep();
        Path plan = Files.writeString(
                plans.resolve("plan.yaml"), Files.readString(SWEEP.resolve("plan.yaml")) + "keep: cells\n");

        assertThat(colony("sweep", plan, "--out", folder).err()).contains("has no files of 3 runs from older rules");
        assertThat(folder.resolve("kept").toFile().list()).containsOnly("9.cells.csv", "10.cells.csv", "11.cells.csv");
    }

    @Test
    void aNewSweepDoesNotWarnAndOneFromNewerRulesIsRefused() throws IOException {
        sweep();
        assertThat(sweep().err()).doesNotContain("older rules");

        Path manifest = folder.resolve("manifest.json");
        Files.writeString(manifest, Files.readString(manifest).replace("\"rules\": " + NOW, "\"rules\": 99"));
        sweep().assertFails(2, "manifest.json", "rules version 99", "upgrade");
    }

    @Test
    void aTrainingKeepsItsGenerationsAndWarnsEachTime() throws IOException {
        Files.copy(Path.of("src/test/resources/training-format-1/checkpoint"), folder.resolve("old"));

        for (int generations = 12; generations <= 13; generations++) {
            assertThat(train("old", generations).err()).contains("has 11 generations from older rules");
        }
        assertThat(lastColumn("curve.csv")).hasSize(14).startsWith("rules", "1").endsWith("1", NOW, NOW);

        train("new", 1);
        assertThat(train("new", 2).err()).contains("from generation 1").doesNotContain("older rules");
    }

    @Test
    void aSnapshotWarnsUntilItsWorldHasGoneOn() throws IOException {
        Path file = folder.resolve("a.snapshot");
        Snapshot.load(Path.of("../verification/releases/0.1.0/stored/fast.snapshot"))
                .stopAfter(21)
                .save(file);
        assertThat(Snapshot.load(file).rulesVersion()).isEqualTo(1);

        assertThat(colony("resume", file, "--save", file).err()).contains("a.snapshot is from older rules");
        assertThat(Snapshot.load(file).rulesVersion()).isEqualTo(World.rulesVersion());
        assertThat(colony("resume", file).err()).doesNotContain("older rules");
    }

    private Result train(String checkpoint, int generations) {
        String line = "train duel --colony red --against classic self --games 4 --set stop.seconds=12 --out @a.json"
                + " --curve @curve.csv --checkpoint @" + checkpoint + " --generations " + generations;
        return colony(Stream.of(line.split(" ", -1))
                .map(word -> word.replace("@", folder + "/"))
                .toArray());
    }
}

package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.cli.Result.colony;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OverlappingKeysTest {
    @Test
    void aNewSweepIsRefused(@TempDir Path folder) throws IOException {
        Path plan = Files.writeString(folder.resolve("plan.yaml"), """
                scenario: duel
                replicates: 2
                set: {stop.seconds: 20}
                vary:
                  colonies.blue.traits.speed: [30, 120]
                  colonies.*.traits.speed: [70]""");
        Path out = folder.resolve("results");
        String[] parts = {"plan.yaml:6", "colonies.blue.traits.speed", "colonies.*.traits.speed"};

        colony("validate", plan).assertFails(2, parts);
        colony("sweep", plan, "--out", out).assertFails(2, parts);
        colony("sweep", plan, "--out", out, "--dry-run").assertFails(2, parts);
        assertThat(out).doesNotExist();
    }

    @Test
    void oneRowIsRepeatedWithAWarning() {
        Result result = colony("sweep", "src/test/resources/overlapping-sweep/plan.yaml", "--rerun", 0);

        assertThat(result.code()).as(result.err()).isZero();
        assertThat(result.err())
                .contains("values that no run had", "colonies.blue.traits.speed", "colonies.*.traits.speed");
    }

    @Test
    void aFolderThatTheReleaseBeganGoesOnWithAWarning(@TempDir Path folder) throws IOException {
        Path stored = Path.of("src/test/resources/overlapping-sweep");
        for (String name : new String[] {"manifest.json", "journal"}) {
            Files.copy(stored.resolve(name), folder.resolve(name));
        }

        Result dry = colony("sweep", stored.resolve("plan.yaml"), "--out", folder, "--dry-run");
        assertThat(dry.code()).as(dry.err()).isZero();
        assertThat(dry.out()).contains("values that no run had");

        Result result = colony("sweep", stored.resolve("plan.yaml"), "--out", folder);

        assertThat(result.code()).as(result.err()).isZero();
        assertThat(result.err()).contains("values that no run had", "colonies.blue.traits.speed");
        assertThat(Files.readAllLines(folder.resolve("runs.csv"))).hasSize(3);
    }
}

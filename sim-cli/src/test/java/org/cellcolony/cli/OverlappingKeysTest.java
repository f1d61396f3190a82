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
    void everyCommandThatReadsThePlanRefusesIt(@TempDir Path folder) throws IOException {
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
        colony("sweep", plan, "--out", out, "--rerun", 0).assertFails(2, parts);
        assertThat(out).doesNotExist();
    }
}

package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.cli.Result.colony;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OrderLogCommandTest {
    private static final String WARNING = "recorded under rules version 1";

    @TempDir
    Path folder;

    @Test
    void aLogOfOlderRulesRunsWithAWarning() throws IOException {
        Path old = Files.writeString(folder.resolve("old.yaml"), "{ticks: 99, hash: abc, orders: []}");
        Path snapshot = folder.resolve("a.snapshot");
        Result run = colony("run", "classic", "--seconds", 1, "--orders", old, "--save", snapshot);
        Result resume = colony("resume", snapshot, "--seconds", 2, "--orders", old);
        for (Result result : new Result[] {run, resume}) {
            assertThat(result.code()).isZero();
            assertThat(result.err()).contains(WARNING);
        }

        Path current = folder.resolve("current.json");
        World.of(Scenarios.classic()).orderLog().save(current);
        assertThat(colony("run", "classic", "--seconds", 1, "--orders", current).err())
                .doesNotContain("rules");
    }

    @Test
    void aLogOfALambdaNeedsAPolicyFlag() throws IOException {
        Path log = folder.resolve("orders.json");
        World world = World.builder(Scenarios.classic())
                .policy("red", (cell, next) -> {})
                .build();
        world.step();
        world.orderLog().save(log);

        colony("run", "classic", "--orders", log).assertFails(2, "colony 'red' needs its policy", "--policy");
        for (String policy : new String[] {"red=idle", "red=classic"}) {
            assertThat(colony("run", "classic", "--orders", log, "--policy", policy)
                            .code())
                    .isZero();
        }
    }
}

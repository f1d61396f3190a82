package org.cellcolony.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SweepBuilderTest {
    @TempDir
    Path folder;

    private SweepPlan plan;

    @BeforeEach
    void writePlan() throws IOException {
        plan = SweepPlan.load(Files.writeString(
                folder.resolve("plan.yaml"), "scenario: duel\nreplicates: 3\nset: {stop.seconds: 5}\n"));
    }

    @Test
    void theBuilderAndTheShortFormWriteTheSameTable() {
        List<Long> progress = new ArrayList<>();

        Sweep.builder(plan).threads(1).onProgress(progress::add).build().run(folder.resolve("built"));
        Sweep.of(plan).threads(2).run(folder.resolve("short"));

        assertThat(progress).containsExactly(0L, 1L, 2L, 3L);
        assertThat(folder.resolve("built/runs.csv")).hasSameBinaryContentAs(folder.resolve("short/runs.csv"));
    }

    @Test
    void aBuiltSweepDoesNotFollowLaterChangesOfItsBuilder() {
        SweepBuilder builder = Sweep.builder(plan);
        Sweep earlier = builder.build();
        Sweep later = builder.stopWhen(() -> true).build();

        assertThat(earlier.run(folder.resolve("earlier")).isComplete()).isTrue();
        assertThat(later.run(folder.resolve("later")).isComplete()).isFalse();
    }
}

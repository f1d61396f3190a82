package org.cellcolony.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class StoppedSweepTest {
    private static final CountDownLatch ASLEEP = new CountDownLatch(1);
    private static final CountDownLatch INTERRUPTED = new CountDownLatch(1);

    /** For the policy that the test compiles. */
    public static void sleep() {
        ASLEEP.countDown();
        try {
            TimeUnit.HOURS.sleep(1);
        } catch (InterruptedException e) {
            INTERRUPTED.countDown();
            throw new IllegalStateException(e);
        }
    }

    @Test
    void aTimedRunIsInterruptedAndLeavesNoRow(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("Sleeper.java"), """
                import org.cellcolony.policy.*;
                public class Sleeper implements Policy {
                    public void decide(Perception cell, Intention next) { org.cellcolony.sweep.StoppedSweepTest.sleep(); }
                }
                """);
        SweepPlan plan = SweepPlan.load(Files.writeString(
                folder.resolve("plan.yaml"), "scenario: duel\nset: {colonies.red.policy: Sleeper.java}\n"));

        Sweep.builder(plan)
                .allowCode(true)
                .runTimeout(Duration.ofHours(1))
                .stopWhen(() -> ASLEEP.getCount() == 0)
                .build()
                .run(folder.resolve("out"));

        assertThat(INTERRUPTED.await(1, TimeUnit.MINUTES)).isTrue();
        assertThat(folder.resolve("out/journal")).isEmptyFile();
    }
}

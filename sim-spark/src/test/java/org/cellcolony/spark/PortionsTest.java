package org.cellcolony.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PortionsTest {
    @Test
    void everyRunIsDoneOnceWhenShortRunsGiveWayToLongOnes() {
        Portions portions = new Portions(new ListBacklog(20_000));
        AtomicLong clock = new AtomicLong();
        List<Long> done = new ArrayList<>();
        List<Integer> sizes = new ArrayList<>();
        int handedBack = 0;
        for (List<long[]> wave = portions.take(4, 4); !wave.isEmpty(); wave = portions.take(4, 4)) {
            for (long[] runs : wave) {
                TaskResult result = TaskResult.run(
                        runs,
                        run -> {
                            done.add(run);
                            clock.addAndGet(run < 10_000 ? 1000 : TaskResult.MAX_NANOS / 10);
                            return new byte[10];
                        },
                        clock::get);
                portions.finished(result);
                sizes.add(runs.length);
                handedBack += result.leftOver().size();
            }
        }
        assertThat(done.stream().sorted().toList())
                .isEqualTo(LongStream.range(0, 20_000).boxed().toList());
        assertThat(sizes).startsWith(1).contains(TaskResult.MAX_RUNS, 5).endsWith(1);
        assertThat(handedBack).isPositive();
    }

    @Test
    void aFewQuickRunsAreStillSpreadOverAllCores() {
        Portions portions = new Portions(new ListBacklog(100));
        portions.finished(new TaskResult(List.of(new byte[1]), List.of(), 1));
        assertThat(portions.take(8, 8)).hasSize(8);
    }
}

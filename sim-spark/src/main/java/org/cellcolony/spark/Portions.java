package org.cellcolony.spark;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.stream.LongStream;
import org.cellcolony.ai.internal.batch.RunQueue;

/** Cuts the queue into the runs of each task, at a size that follows how long runs have lately taken. */
final class Portions {
    private final RunQueue<?> queue;
    private final Queue<Long> handedBack = new ArrayDeque<>();
    private int size = 1;

    Portions(RunQueue<?> queue) {
        this.queue = queue;
    }

    /** Up to this many portions, none empty. They shrink near the end, so that all cores finish together. */
    List<long[]> take(int count, int cores) {
        List<long[]> portions = new ArrayList<>();
        while (portions.size() < count) {
            long fairShare = (queue.remaining() + handedBack.size()) / (2L * cores);
            long[] runs = next((int) Math.max(1, Math.min(size, fairShare)));
            if (runs.length == 0) {
                break;
            }
            portions.add(runs);
        }
        return portions;
    }

    void finished(TaskResult result) {
        handedBack.addAll(result.leftOver());
        size = result.fittingSize();
    }

    private long[] next(int most) {
        return handedBack.isEmpty()
                ? queue.take(most)
                : LongStream.generate(handedBack::remove)
                        .limit(Math.min(most, handedBack.size()))
                        .toArray();
    }
}

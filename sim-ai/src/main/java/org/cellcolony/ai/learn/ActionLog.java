package org.cellcolony.ai.learn;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The actions and controls of one episode's living slots, step by step. Steps are only ever added. */
final class ActionLog {
    /** An endless game must not fill the heap. */
    static final int MOST_BYTES = 16 << 20;

    /** What an array and its place in the list take, beside its bytes. */
    private static final int BYTES_PER_STEP = 24;

    final EpisodeSetup setup;
    private final List<byte[]> steps = new ArrayList<>();
    private long bytes;

    ActionLog(EpisodeSetup setup) {
        this.setup = setup;
    }

    void addStep(Episode episode, Buffers buffers, Layout layout) {
        if (!isWhole()) {
            return;
        }
        ByteBuffer step = ByteBuffer.allocate(episode.aliveCount() * (1 + layout.controls * Float.BYTES));
        episode.forEachAlive(slot -> {
            step.put((byte) buffers.actions().get(slot));
            for (int control = 0; control < layout.controls; control++) {
                step.putFloat(buffers.controls().get(slot * layout.controls + control));
            }
        });
        steps.add(step.array());
        bytes += step.capacity() + BYTES_PER_STEP;
    }

    /** Returns false if the episode has other cells than the one that was logged. */
    static boolean fill(byte[] logged, Episode episode, Buffers buffers, Layout layout) {
        if (logged.length != episode.aliveCount() * (1 + layout.controls * Float.BYTES)) {
            return false;
        }
        ByteBuffer step = ByteBuffer.wrap(logged);
        episode.forEachAlive(slot -> {
            buffers.actions().put(slot, step.get());
            for (int control = 0; control < layout.controls; control++) {
                buffers.controls().put(slot * layout.controls + control, step.getFloat());
            }
        });
        return true;
    }

    boolean isWhole() {
        return bytes <= MOST_BYTES;
    }

    List<byte[]> steps() {
        return List.copyOf(steps);
    }
}

package org.cellcolony.ai.contest;

import java.util.function.LongConsumer;

/** Counts finished games for a listener, which it calls from one thread at a time. */
final class GameCounter {
    private final LongConsumer listener;
    private long games;

    GameCounter(LongConsumer listener) {
        this.listener = listener;
    }

    synchronized void addGame() {
        games++;
        listener.accept(games);
    }
}

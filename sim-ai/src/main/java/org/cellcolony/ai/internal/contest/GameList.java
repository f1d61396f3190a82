package org.cellcolony.ai.internal.contest;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.cellcolony.ai.internal.batch.RunQueue;

/** The games of a tournament that has no folder. */
public final class GameList implements RunQueue<GameRow> {
    private final long games;
    private final GameStore.Settings settings;
    private final SortedMap<Long, GameRow> rows = new TreeMap<>();
    private long next;

    private GameList(long games, GameStore.Settings settings) {
        this.games = games;
        this.settings = settings;
    }

    /** Returns all games in their order, or empty if it was stopped. */
    public static Optional<List<GameRow>> playAll(Referee referee, GameStore.Settings settings) {
        GameList list = new GameList(referee.schedule().count(), settings);
        referee.runAll(list, settings.threads());
        return list.ifComplete();
    }

    private synchronized Optional<List<GameRow>> ifComplete() {
        return rows.size() == games ? Optional.of(List.copyOf(rows.values())) : Optional.empty();
    }

    @Override
    public synchronized long[] take(int most) {
        long first = next;
        next += isStopped() ? 0 : Math.min(most, remaining());
        return LongStream.range(first, next).toArray();
    }

    @Override
    public synchronized long remaining() {
        return games - next;
    }

    @Override
    public synchronized void record(GameRow row) {
        rows.put(row.run(), row);
        settings.onProgress().accept(rows.size());
    }

    @Override
    public boolean isStopped() {
        return settings.stop().getAsBoolean();
    }
}

package org.cellcolony.sweep.internal.storage;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;
import org.cellcolony.rules.StopReason;
import org.cellcolony.sweep.internal.Row;

/** Counts a sweep's rows by their status, by why they stopped, and by who won how. The rows may come in any order. */
public final class RunCounts {
    private final Map<Row.Status, Long> statuses = new EnumMap<>(Row.Status.class);
    private final Map<StopReason, Long> stopReasons = new EnumMap<>(StopReason.class);
    private final Map<String, Long> decidedWins = new TreeMap<>();
    private final Map<String, Long> winsOnTime = new TreeMap<>();

    private long ties;

    public synchronized void add(Row row) {
        statuses.merge(row.status(), 1L, Long::sum);
        Row.End end = row.end();
        if (end == null) {
            return;
        }
        stopReasons.merge(end.reason(), 1L, Long::sum);
        if (end.isContest()) {
            ties += end.winner().isEmpty() ? 1 : 0;
            for (String colony : end.contenders()) {
                decidedWins.merge(colony, end.isWonBy(colony) && end.isDecided() ? 1L : 0, Long::sum);
                winsOnTime.merge(colony, end.isWonBy(colony) && end.isOnTime() ? 1L : 0, Long::sum);
            }
        }
    }

    public synchronized long of(Row.Status status) {
        return statuses.getOrDefault(status, 0L);
    }

    public synchronized Map<Row.Status, Long> statuses() {
        return new EnumMap<>(statuses);
    }

    public synchronized Map<StopReason, Long> stopReasons() {
        return Collections.unmodifiableMap(new EnumMap<>(stopReasons));
    }

    public synchronized Map<String, Long> decidedWins() {
        return Collections.unmodifiableMap(new TreeMap<>(decidedWins));
    }

    public synchronized Map<String, Long> winsOnTime() {
        return Collections.unmodifiableMap(new TreeMap<>(winsOnTime));
    }

    public synchronized long ties() {
        return ties;
    }
}

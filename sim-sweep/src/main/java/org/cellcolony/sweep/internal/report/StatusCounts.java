package org.cellcolony.sweep.internal.report;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.Row;

/** Counts the runs of each status, and keeps the first few different messages of each. */
final class StatusCounts {
    private static final int MESSAGES_PER_STATUS = 3;

    record Message(String status, long run, String text) {}

    record Shown(Map<String, Long> counts, List<Message> messages) {}

    private final Map<Row.Status, Long> counts = new EnumMap<>(Row.Status.class);
    private final Map<Row.Status, Map<String, Message>> messages = new EnumMap<>(Row.Status.class);

    void add(Row row) {
        counts.merge(row.status(), 1L, Long::sum);
        if (row.status() != Row.Status.OK) {
            Map<String, Message> kept = messages.computeIfAbsent(row.status(), unused -> new LinkedHashMap<>());
            if (kept.size() < MESSAGES_PER_STATUS) {
                kept.putIfAbsent(
                        row.error(), new Message(Words.of(row.status()), row.run(), PageJson.clip(row.error())));
            }
        }
    }

    Shown shown() {
        Map<String, Long> byWord = new LinkedHashMap<>();
        counts.forEach((status, count) -> byWord.put(Words.of(status), count));
        return new Shown(
                byWord,
                messages.values().stream()
                        .flatMap(kept -> kept.values().stream())
                        .toList());
    }
}

package org.cellcolony.sweep.internal.report;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.Row;

/** Counts the runs of each status and each version of the rules, and keeps the first few different messages of a status. */
final class StatusCounts {
    private static final int MESSAGES_PER_STATUS = 3;

    record Message(String status, long run, String text) {}

    record Shown(Map<String, Long> counts, Map<Integer, Long> rules, List<Message> messages) {}

    private final Map<Row.Status, Long> counts = new EnumMap<>(Row.Status.class);
    private final Map<Integer, Long> rules = new TreeMap<>();
    private final Map<Row.Status, Map<String, Message>> messages = new EnumMap<>(Row.Status.class);

    void add(Row row) {
        counts.merge(row.status(), 1L, Long::sum);
        rules.merge(row.rules(), 1L, Long::sum);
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
                rules,
                messages.values().stream()
                        .flatMap(kept -> kept.values().stream())
                        .toList());
    }
}

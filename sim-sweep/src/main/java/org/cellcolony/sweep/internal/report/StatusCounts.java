package org.cellcolony.sweep.internal.report;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.storage.RunCounts;

/** Counts the runs of each status, each stop reason and each version of the rules. */
final class StatusCounts {
    record Shown(Map<String, Long> counts, Map<String, Long> stopReasons, Map<Integer, Long> rules) {}

    private final RunCounts counts = new RunCounts();
    private final Map<Integer, Long> rules = new TreeMap<>();

    void add(Row row) {
        counts.add(row);
        rules.merge(row.rules(), 1L, Long::sum);
    }

    Shown shown() {
        return new Shown(byWord(counts.statuses()), byWord(counts.stopReasons()), rules);
    }

    private static Map<String, Long> byWord(Map<? extends Enum<?>, Long> counts) {
        Map<String, Long> byWord = new LinkedHashMap<>();
        counts.forEach((constant, count) -> byWord.put(Words.of(constant), count));
        return byWord;
    }
}

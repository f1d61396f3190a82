package org.cellcolony.benchmarks;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A Markdown table whose first column names the rows. */
final class Table {
    private final List<String> headings;
    private final Map<String, List<String>> rows = new LinkedHashMap<>();

    Table(String... headings) {
        this.headings = List.of(headings);
    }

    /** Fills the next column of a row. */
    @SuppressWarnings("AnnotateFormatMethod")
    void add(String row, String format, Object... figures) {
        rows.computeIfAbsent(row, unused -> new ArrayList<>()).add(String.format(Locale.ROOT, format, figures));
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("| " + String.join(" | ", headings) + " |\n");
        text.append("|---").append("|--:".repeat(headings.size() - 1)).append("|\n");
        rows.forEach((name, cells) -> text.append("| " + name + " | " + String.join(" | ", cells) + " |\n"));
        return text.toString();
    }
}

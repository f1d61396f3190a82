package org.cellcolony.benchmarks;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The library of an earlier commit, on which today's benchmarks run in turns with today's library. ./benchmark builds its
 * jar, and names it in system properties.
 */
final class EarlierCommit {
    static final Optional<EarlierCommit> CHOSEN =
            Optional.ofNullable(System.getProperty("earlier.commit")).map(EarlierCommit::new);

    private final String name;

    /** Those that have run on both libraries since the last table. */
    private final Map<Runs, Runs> earlierRuns = new LinkedHashMap<>();

    private EarlierCommit(String name) {
        this.name = name;
    }

    /** The same benchmark on this commit. */
    Runs twinOf(Runs today) {
        return earlierRuns.computeIfAbsent(today, runs -> runs.on(name, System.getProperty("earlier.class.path")));
    }

    /** Compares what has run since the last call. */
    String takeTable() {
        Table table = new Table("Against " + name, "Then", "Now", "Times as fast", "Range of the rounds");
        earlierRuns.forEach((today, earlier) -> {
            String row = today.label();
            if (earlier.isUnsupported()) {
                table.add(row, "The commit lacks what this needs");
                return;
            }
            double[] gains = earlier.costRatios(today);
            table.add(row, "%s", earlier.describeCost());
            table.add(row, "%s", today.describeCost());
            table.add(row, "**%.2f**", Runs.median(gains));
            table.add(row, "%.2f to %.2f", gains[0], gains[gains.length - 1]);
        });
        String text = earlierRuns.isEmpty()
                ? "No time was measured, so nothing was compared with " + name + ".\n\n"
                : table + "\n";
        earlierRuns.clear();
        return text;
    }
}

package org.cellcolony.examples.studies;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.cellcolony.sweep.SweepRow;

/** The runs of one point of a plan. */
record PointRuns(List<SweepRow> runs) {
    static List<PointRuns> of(List<SweepRow> rows) {
        return rows.stream()
                .collect(Collectors.groupingBy(row -> row.number("point"), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(PointRuns::new)
                .toList();
    }

    /** The value of a key that the plan varies. */
    double number(String key) {
        return runs.get(0).number(key);
    }

    /** As {@link #number}. */
    String text(String key) {
        return runs.get(0).text(key);
    }

    /** A measure's mean over the second half of a run, by when it has settled. */
    static double lateMean(SweepRow run, String measure) {
        return run.series(measure).tailMap(run.number("seconds") / 2).values().stream()
                .mapToDouble(Double::doubleValue)
                .average()
                .orElseThrow();
    }

    /** Whether a run of two colonies has ended with just the first. */
    static boolean isAlone(SweepRow run, String colony, String other) {
        return run.number(colony + ".population") > 0 && run.number(other + ".population") == 0;
    }
}

package org.cellcolony.sweep.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.plan.Shuffle;
import org.cellcolony.sweep.internal.plan.WorldWarnings;

/** Tries some of a plan's points before any run, so that a misspelt key costs no work. */
public final class PointCheck {
    private static final int MOST_WARNINGS = 5;

    /** Both are small enough that a sweep starts at once. */
    private static final int MOST_WORLDS = 32;

    private static final int MOST_CELLS = 20_000;

    private PointCheck() {}

    /**
     * Returns a warning for each of the first few invalid points.
     *
     * @throws InvalidInputException if all the points that it tries share a problem, which is then the plan's own
     */
    public static List<String> check(Job job, long mostPoints) {
        Job portable = job.portable();
        long points = job.plan().design().points();
        List<String> warnings = new ArrayList<>();
        Set<String> shared = new HashSet<>(problemsAt(portable, 0));
        long invalid = 0;
        for (long index = 0; index < Math.min(points, mostPoints); index++) {
            long point = pointAt(index, points, mostPoints);
            List<String> problems = problemsAt(portable, point);
            shared.retainAll(problems);
            if (!problems.isEmpty() && invalid++ < MOST_WARNINGS) {
                warnings.add("point " + point + " is invalid: " + String.join("; ", problems));
            }
        }
        if (!shared.isEmpty()) {
            // The job as it was read fails with the file and line.
            job.scenarioOf(0);
        }
        if (invalid > MOST_WARNINGS) {
            warnings.add((points > mostPoints ? "at least " : "") + Words.grouped(invalid) + " points are invalid");
        }
        return warnings;
    }

    /** Builds the first worlds of some points, and returns the first few of their distinct warnings. */
    public static List<String> worldWarnings(Job job) {
        long points = job.plan().design().points();
        Map<String, Long> firstPoints = new LinkedHashMap<>();
        long cells = 0;
        for (long index = 0; index < Math.min(points, MOST_WORLDS) && cells < MOST_CELLS; index++) {
            long point = pointAt(index, points, MOST_WORLDS);
            try {
                WorldWarnings found = WorldWarnings.of(job.scenarioOf(point));
                found.sentences().forEach(sentence -> firstPoints.putIfAbsent(sentence, point));
                cells += found.cells();
            } catch (InvalidInputException invalid) {
                // Its row says why.
            }
        }
        return firstPoints.entrySet().stream()
                .limit(MOST_WARNINGS)
                .map(found -> "at point " + found.getValue() + ", " + found.getKey())
                .toList();
    }

    /** All points in order if they are few, or else a spread of them. */
    private static long pointAt(long index, long points, long mostPoints) {
        return points <= mostPoints ? index : Shuffle.of(0, index, points);
    }

    static List<String> problemsAt(Job job, long point) {
        try {
            job.scenarioOf(point);
            return List.of();
        } catch (InvalidInputException invalid) {
            return Job.problemsOf(invalid);
        }
    }
}

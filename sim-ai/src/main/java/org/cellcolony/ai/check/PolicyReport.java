package org.cellcolony.ai.check;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cellcolony.internal.document.Words;

/**
 * What a {@link PolicyCheck} found. {@link #toString} gives all of it for a person. Immutable.
 *
 * @since 0.2.0
 */
public final class PolicyReport {
    private final List<String> problems;
    private final List<String> remarks;
    private final List<String> costs;

    PolicyReport(List<SceneCheck> scenes, List<String> breaches, OptionalLong budget) {
        Map<String, List<String>> scenesByProblem = new LinkedHashMap<>();
        scenes.forEach(scene -> scene.problems.forEach(problem -> scenesByProblem
                .computeIfAbsent(problem, absent -> new ArrayList<>())
                .add(scene.name)));
        problems = scenesByProblem.entrySet().stream()
                .map(found -> String.join(", ", found.getValue()) + ": " + found.getKey())
                .toList();
        remarks = Stream.concat(
                        scenes.stream().flatMap(PolicyReport::impossibleIn),
                        breaches.stream().map(breach -> "under a guard it would forfeit: " + breach))
                .toList();
        costs = scenes.stream()
                .filter(scene -> scene.nanos > 0)
                .map(scene -> costOf(scene, budget))
                .toList();
    }

    private static Stream<String> impossibleIn(SceneCheck scene) {
        return scene.impossible.entrySet().stream()
                .map(reason -> scene.name + ": "
                        + Words.count(reason.getValue(), "impossible intention", "impossible intentions") + " to "
                        + reason.getKey().description());
    }

    private static String costOf(SceneCheck scene, OptionalLong budget) {
        String time = Words.grouped(scene.nanos / Math.max(1, scene.cellSteps)) + " ns for each cell and tick";
        if (budget.isEmpty() || scene.steps.getCount() == 0) {
            return scene.name + ": " + time;
        }
        return scene.name + ": " + time + "; " + Words.grouped(Math.round(scene.steps.getAverage()))
                + " steps a decision, and at most " + Words.grouped(scene.steps.getMax()) + " of "
                + Words.grouped(budget.getAsLong());
    }

    /** Whether there are no {@link #problems}. */
    public boolean hasPassed() {
        return problems.isEmpty();
    }

    /** What would make runs fail or differ, each after the names of its scenes. */
    public List<String> problems() {
        return problems;
    }

    /** What does not fail the check: impossible intentions, and what a guard would refuse. */
    public List<String> remarks() {
        return remarks;
    }

    /**
     * For a test of any framework.
     *
     * @throws AssertionError with the whole report, if there are problems
     */
    public void assertPassed() {
        if (!hasPassed()) {
            throw new AssertionError(toString());
        }
    }

    @Override
    public String toString() {
        String verdict = hasPassed()
                ? "Passed: no exception, no state found in fields, and the same result twice, on several threads and after a restore.\n"
                : "Failed, with " + Words.count(problems.size(), "problem", "problems") + ".\n";
        return verdict
                + section("Problems", problems)
                + section("Remarks", remarks)
                + section("Cost of deciding (the time is that of all colonies)", costs);
    }

    private static String section(String title, List<String> lines) {
        return lines.isEmpty()
                ? ""
                : lines.stream()
                        .map(line -> "  " + line + "\n")
                        .collect(Collectors.joining("", "\n" + title + "\n", ""));
    }
}

package org.cellcolony.benchmarks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;

/** The awkward scenes and the walled meadows, against the open meadow. */
final class SceneSuite {
    static final List<String> WALLED = List.of("walls", "pillars");

    private SceneSuite() {}

    /** The awkward scenes last only for the short window. Walls cost more late in a run, so they get the whole one. */
    static String measure(List<String> names, int rounds) throws RunnerException {
        return measure(names.stream().filter(Scenes.NAMES::contains).toList(), Timed.EARLY_SECONDS, rounds)
                + measure(names.stream().filter(WALLED::contains).toList(), Timed.END_SECONDS, rounds);
    }

    private static String measure(List<String> names, double endSeconds, int rounds) throws RunnerException {
        if (names.isEmpty()) {
            return "";
        }
        Map<String, Runs> scenes = new LinkedHashMap<>();
        Runs meadow = inScene("meadow", endSeconds);
        scenes.put("meadow", meadow);
        names.forEach(name -> scenes.put(name, inScene(name, endSeconds)));
        Runs.takeTurns(rounds, List.copyOf(scenes.values()));
        Table table =
                new Table("Scene, 5 to " + Math.round(endSeconds) + " s", "Mean cells", "ns per cell-step", "÷ meadow");
        scenes.forEach((name, scene) -> {
            String row = "`" + name + "`";
            table.add(row, "%,.0f", scene.meanCells());
            table.add(row, "%,.0f", scene.nanosPer("cellSteps"));
            table.add(row, "**%.2f**", scene.timesCostOf(meadow, "cellSteps"));
        });
        return table + "\n";
    }

    private static Runs inScene(String name, double endSeconds) {
        return new Runs(InScene.class)
                .with("scene", name)
                .with("endSeconds", Math.round(endSeconds))
                .warmUps(1);
    }
}

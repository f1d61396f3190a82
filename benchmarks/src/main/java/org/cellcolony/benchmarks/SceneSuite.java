package org.cellcolony.benchmarks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;

/** The awkward scenes and the walled meadows, against the open meadow. */
final class SceneSuite {
    static final List<String> ALL =
            Stream.concat(Scenes.NAMES.stream(), Stream.of("walls", "pillars")).toList();

    private SceneSuite() {}

    static Table measure(List<String> names, int rounds) throws RunnerException {
        Map<String, Runs> scenes = new LinkedHashMap<>();
        Runs meadow = inScene("meadow");
        scenes.put("meadow", meadow);
        names.forEach(name -> scenes.put(name, inScene(name)));
        Runs.takeTurns(rounds, List.copyOf(scenes.values()));

        Table table = new Table("Scene, 5 to 25 s", "Mean cells", "ns per cell-step", "÷ meadow");
        scenes.forEach((name, scene) -> {
            String row = "`" + name + "`";
            table.add(row, "%,.0f", scene.meanCells());
            table.add(row, "%,.0f", scene.nanosPer("cellSteps"));
            table.add(row, "**%.2f**", scene.timesCostOf(meadow, "cellSteps"));
        });
        return table;
    }

    private static Runs inScene(String name) {
        return new Runs(InScene.class).with("scene", name).warmUps(1);
    }
}

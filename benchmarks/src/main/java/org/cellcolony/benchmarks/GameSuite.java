package org.cellcolony.benchmarks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;

/** Small worlds from start to end, which is what sweeps, contests and training pay for. */
final class GameSuite {
    static final List<String> GAMES = List.of("duel", "maze", "siege");

    private GameSuite() {}

    static Table measure(List<String> names, int rounds) throws RunnerException {
        Map<String, Runs> games = new LinkedHashMap<>();
        for (String name : names) {
            games.put(
                    "`" + name + "`",
                    new Runs(WholeGames.class).with("game", name).warmUps(1));
            games.put(
                    "`" + name + "` with `champion`",
                    new Runs(WholeGames.class)
                            .with("game", name)
                            .with("champion", true)
                            .warmUps(1));
        }
        Runs.takeTurns(rounds, List.copyOf(games.values()));
        Table table = new Table("Whole games", "Mean cells", "ns per cell-step");
        games.forEach((row, runs) -> {
            table.add(row, "%,.0f", runs.meanCells());
            table.add(row, "%,.0f", runs.nanosPer("cellSteps"));
        });
        return table;
    }
}

package org.cellcolony.benchmarks;

import java.util.List;
import org.cellcolony.Edit;
import org.cellcolony.Tile;
import org.cellcolony.Wall;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.runner.RunnerException;

/** A game whose terrain changes every second: a door in {@code maze}, or one more wall in {@code siege}. */
public class TerrainEditing extends Timed {
    private static final int SECONDS = 120;

    @Param("maze")
    public String game = "maze";

    static Table measure(int rounds) throws RunnerException {
        Table table = new Table("An edit of the terrain each second", "ns per cell-step");
        for (String name : List.of("maze", "siege")) {
            Runs runs = new Runs(TerrainEditing.class).with("game", name).warmUps(2);
            Runs.takeTurns(rounds, List.of(runs));
            table.add("`" + name + "`", "%,.0f", runs.nanosPer("cellSteps"));
        }
        return table;
    }

    @Benchmark
    public void run(Work work) {
        try (World world = World.of(Scenarios.find(game).orElseThrow())) {
            for (int second = 1; second <= SECONDS; second++) {
                work.stepTo(world, second);
                world.edit(
                        game.equals("maze")
                                ? Edit.setTile(390, 150, second % 2 == 0 ? Tile.wall() : Tile.ground())
                                : Edit.addWall(Wall.circle(14.0 * second, 40, 5)));
            }
        }
    }
}

package org.cellcolony.benchmarks;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.cellcolony.Cell;
import org.cellcolony.Colony;
import org.cellcolony.Food;
import org.cellcolony.Scenario;
import org.cellcolony.ScenarioBuilder;
import org.cellcolony.Wall;
import org.cellcolony.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.runner.RunnerException;

/** Twenty cells among 100 jagged polygons of 1,000 points, for 10 s. The time includes the building of the scenario. */
public class ManyCorners extends Timed {
    private static final int PER_SIDE = 10;
    private static final int CORNERS = 1000;
    private static final double SPACING = 200;

    static Table measure(int rounds) throws RunnerException {
        Runs runs = new Runs(ManyCorners.class);
        Runs.takeTurns(rounds, List.of(runs));
        Table table = new Table("100 polygons of 1,000 points", "From a cold JVM");
        table.add("20 cells for 10 s, with set-up", "%s", runs.describeCost());
        return table;
    }

    @Benchmark
    public String run() {
        SplittableRandom random = new SplittableRandom(1);
        ScenarioBuilder scene = Scenario.builder(PER_SIDE * SPACING, PER_SIDE * SPACING);
        for (int row = 0; row < PER_SIDE; row++) {
            for (int column = 0; column < PER_SIDE; column++) {
                scene.walls(jagged((column + 0.5) * SPACING, (row + 0.5) * SPACING, random));
            }
        }
        Stream.of("red", "blue").forEach(name -> scene.colony(Colony.named(name).cells(Cell.scattered(10))));
        try (World world = World.of(scene.food(Food.scattered(10)).build())) {
            world.advance(10);
            return world.hash();
        }
    }

    private static Wall jagged(double x, double y, SplittableRandom random) {
        double[] points = new double[2 * CORNERS];
        for (int corner = 0; corner < CORNERS; corner++) {
            double reach = random.nextDouble(40, 60);
            points[2 * corner] = x + reach * StrictMath.cos(2 * Math.PI * corner / CORNERS);
            points[2 * corner + 1] = y + reach * StrictMath.sin(2 * Math.PI * corner / CORNERS);
        }
        return Wall.polygon(points);
    }
}

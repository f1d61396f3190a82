package org.cellcolony.examples.studies;

import java.util.List;
import java.util.stream.Stream;
import org.cellcolony.sweep.SweepRow;

/** Predators and prey, and three types that eat each other. The constants are those of the scenarios. */
final class FoodChainStudies {
    /** A second: a rabbit lands on grass in 1% of the ticks of 0.1 s. */
    private static final double BIRTH_RATE = 0.1;

    /** A second, for each pair of a fox and a rabbit: in each tick a fox reaches 10 of the 1,000,000 square units. */
    private static final double KILL_RATE = 1e-4;

    private FoodChainStudies() {}

    static List<Figure> predators(PointRuns point) {
        String deathRate = "species.fox.traits.deathRate";
        Cycles theory = cyclesOf(point.runs().get(0)).inTheory(BIRTH_RATE, KILL_RATE, point.number(deathRate));
        String name = "d = " + point.text(deathRate) + ": ";
        return List.of(
                Figure.mean(
                        name + "period, s",
                        theory.period(),
                        point.runs(),
                        run -> cyclesOf(run).period()),
                Figure.mean(
                        name + "foxes behind by, s",
                        theory.lag(),
                        point.runs(),
                        run -> cyclesOf(run).lag()));
    }

    private static Cycles cyclesOf(SweepRow run) {
        return new Cycles(
                List.copyOf(run.series("rabbits").values()),
                List.copyOf(run.series("foxes").values()));
    }

    static List<Figure> ring(PointRuns point) {
        boolean isMixed = point.number("schedule.0.share") > 0;
        String name = isMixed ? "Stirred: " : "Local: ";
        return List.of(
                Figure.share(name + "all three are left", isMixed ? 0 : 1, point.runs(), run -> typesLeft(run) == 3),
                Figure.share(name + "one is left", isMixed ? 1 : 0, point.runs(), run -> typesLeft(run) == 1));
    }

    private static long typesLeft(SweepRow run) {
        return Stream.of("red", "green", "blue")
                .filter(colony -> run.number(colony + ".population") > 0)
                .count();
    }
}

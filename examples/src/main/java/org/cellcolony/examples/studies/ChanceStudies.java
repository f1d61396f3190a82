package org.cellcolony.examples.studies;

import java.util.List;
import java.util.stream.Stream;
import org.cellcolony.sweep.SweepRow;

/** Death by chance, drift and selection. The constants are those of the scenarios. */
final class ChanceStudies {
    private static final double DEATH_RATE = 0.1;
    private static final double RED_CELLS = 6;

    private ChanceStudies() {}

    static List<Figure> survival(PointRuns point) {
        return Stream.of(10, 30)
                .map(seconds -> Figure.mean(
                        "Ticks of " + point.text("world.tickSeconds") + " s: alive at " + seconds + " s",
                        Math.exp(-DEATH_RATE * seconds),
                        point.runs(),
                        run -> aliveAt(run, seconds) / aliveAt(run, 0)))
                .toList();
    }

    private static double aliveAt(SweepRow run, double seconds) {
        return run.series("alive").getOrDefault(seconds, Double.NaN);
    }

    static List<Figure> drift(PointRuns point) {
        String blue = "colonies.blue.cells.0.count";
        String name = point.text("world.contest") + ", 6 against " + point.text(blue) + ": ";
        boolean isLottery = point.text("world.contest").equals("lottery");
        return List.of(
                Figure.share(
                        name + "one type is left",
                        isLottery ? 1 : Double.NaN,
                        point.runs(),
                        run -> PointRuns.isAlone(run, "red", "blue") || PointRuns.isAlone(run, "blue", "red")),
                Figure.share(
                        name + "only red is left",
                        isLottery ? RED_CELLS / (RED_CELLS + point.number(blue)) : Double.NaN,
                        point.runs(),
                        run -> PointRuns.isAlone(run, "red", "blue")));
    }

    /** A gene for sensing a field that is empty is neutral, and mutation moves it either way alike. */
    static List<Figure> evolution(PointRuns point) {
        String field = point.text("colonies.white.parameters.field");
        boolean isNeutral = field.equals("nothing");
        return List.of(
                Figure.mean(
                        "Sensing " + field + ": mean sensitivity",
                        isNeutral ? 0 : Double.NaN,
                        point.runs(),
                        run -> run.measure("sensitivity")),
                Figure.share(
                        "Sensing " + field + ": it has risen",
                        isNeutral ? 0.5 : 1,
                        point.runs(),
                        run -> run.measure("sensitivity") > 0));
    }
}

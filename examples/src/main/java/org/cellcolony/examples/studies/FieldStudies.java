package org.cellcolony.examples.studies;

import java.util.List;
import org.cellcolony.sweep.SweepRow;

/** Diffusion, and growth on one nutrient. The constants are those of the scenarios. */
final class FieldStudies {
    private static final double DILUTION = 0.05;
    private static final double MEALS_TO_SPLIT = 5;
    private static final double BLUE_LEVEL = steadyLevel(0.8, 0.002);

    private FieldStudies() {}

    static List<Figure> puff(PointRuns point) {
        SweepRow run = point.runs().get(0);
        String name = "D = " + point.text("fields.gas.diffusion") + ": ";
        double variance = 2 * point.number("fields.gas.diffusion") * run.number("seconds");
        return List.of(
                Figure.mean(
                        name + "variance along x",
                        variance,
                        point.runs(),
                        row -> row.measure("sdX") * row.measure("sdX")),
                Figure.mean(
                        name + "variance along y",
                        variance,
                        point.runs(),
                        row -> row.measure("sdY") * row.measure("sdY")),
                Figure.mean(
                        name + "gas gained or lost", 0, point.runs(), row -> Math.abs(row.number("field.gas") - 5000)),
                Figure.mean(
                        name + "through the walls",
                        0,
                        point.runs(),
                        row -> row.measure("gasInside") + Math.abs(100 - row.measure("dyeInside"))));
    }

    static List<Figure> chemostat(PointRuns point) {
        String rate = "colonies.yellow.uptake.glucose.rate";
        String half = "colonies.yellow.uptake.glucose.half";
        return List.of(Figure.mean(
                "Rate " + point.text(rate) + ", K = " + point.text(half) + ": level",
                steadyLevel(point.number(rate), point.number(half)),
                point.runs(),
                run -> PointRuns.lateMean(run, "level")));
    }

    static List<Figure> competition(PointRuns point) {
        String half = "colonies.red.uptake.glucose.half";
        double redLevel = steadyLevel(2, point.number(half));
        String name = "Red's K = " + point.text(half) + ": only ";
        return List.of(
                Figure.share(
                        name + "blue is left",
                        BLUE_LEVEL < redLevel ? 1 : 0,
                        point.runs(),
                        run -> PointRuns.isAlone(run, "blue", "red")),
                Figure.share(
                        name + "red is left",
                        redLevel < BLUE_LEVEL ? 1 : 0,
                        point.runs(),
                        run -> PointRuns.isAlone(run, "red", "blue")));
    }

    /** K d / (mu - d). At its top rate a cell doubles in mealsToSplit / rate seconds, which gives mu. */
    private static double steadyLevel(double rate, double half) {
        double topGrowth = Math.log(2) * rate / MEALS_TO_SPLIT;
        return half * DILUTION / (topGrowth - DILUTION);
    }
}

package org.cellcolony.examples.studies;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.cellcolony.sweep.SweepRow;

/** Chemotaxis and trails. The constants are those of the scenarios. */
final class MovementStudies {
    /** Of the world, within 100 of the source. */
    private static final double SHARE_OF_AREA = Math.PI * 100 * 100 / (600 * 600);

    private MovementStudies() {}

    /** The density goes with the concentration to the power of the sensitivity: evenly at 0, and as the scent lies at 1. */
    static List<Figure> chemotaxis(PointRuns point) {
        String sensitivity = "colonies.white.parameters.sensitivity";
        SweepRow any = point.runs().get(0);
        return List.of(Figure.mean(
                "Sensitivity " + point.text(sensitivity) + ": share of the cells near the source",
                point.number(sensitivity) == 0 ? SHARE_OF_AREA : any.measure("scentNear") / any.number("field.scent"),
                point.runs(),
                run -> PointRuns.lateMean(run, "near") / run.number("white.population")));
    }

    static List<Figure> bridges(PointRuns point) {
        String sensitivity = "colonies.orange.parameters.sensitivity";
        double[] theory = BridgeModel.upperShares(500, 1000, point.number(sensitivity));
        String name = "Sensitivity " + point.text(sensitivity) + ": ";
        return List.of(
                compare(name + "traffic on the short bridge", theory, point, share -> share),
                compare(name + "runs that choose the short one", theory, point, MovementStudies::choice));
    }

    static List<Figure> equalBridges(PointRuns point) {
        double[] theory = BridgeModel.upperShares(750, 750, 2);
        return List.of(
                compare("Runs that choose the upper one", theory, point, MovementStudies::choice),
                compare("Runs that choose the lower one", theory, point, share -> choice(1 - share)));
    }

    /** Takes a function of the upper bridge's share of the traffic. */
    private static Figure compare(String name, double[] theory, PointRuns point, DoubleUnaryOperator value) {
        return Figure.mean(
                name,
                Arrays.stream(theory).map(value).average().orElseThrow(),
                point.runs(),
                run -> value.applyAsDouble(upperShare(run)));
    }

    /** 1 if a bridge with this share of the traffic has been chosen, and otherwise 0. */
    private static double choice(double share) {
        return share > 2.0 / 3 ? 1 : 0;
    }

    /** Cells are counted on stretches of equal length, so their numbers go with the traffic. */
    private static double upperShare(SweepRow run) {
        double upper = PointRuns.lateMean(run, "upper");
        return upper / (upper + PointRuns.lateMean(run, "lower"));
    }
}

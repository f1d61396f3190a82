package org.cellcolony.internal.edit;

import java.util.stream.DoubleStream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.MarkersInWalls;
import org.cellcolony.internal.scenario.Placement;
import org.cellcolony.internal.state.WorldState;

/** Finds places on open ground for cells and bases, or says which wall is in the way. It changes nothing. */
final class Placer {
    final PointDraws draws;

    private final WorldState state;

    Placer(WorldState state) {
        this.state = state;
        draws = new PointDraws(state);
    }

    /** The x and y of each, in turn. */
    double[] pointsForCells(Placement placement, double radius, boolean flies, long key) {
        DoubleStream.Builder points = DoubleStream.builder();
        draws.place(placement, radius, key, (x, y) -> flies || draws.isOpen(x, y), (x, y) -> {
            if (!flies && !draws.isOpen(x, y)) {
                throw inWall("a cell", x, y, false);
            }
            points.add(x).add(y);
        });
        return points.build().toArray();
    }

    void placeBases(Blueprint.FoodPlan plan, long key, PointDraws.Spot spot) {
        double width = state.arena.width();
        double height = state.arena.height();
        PointDraws.Spot checked = (x, y) -> {
            if (!draws.isOpen(x, y)) {
                throw inWall("a base", x, y, plan.mirror());
            }
            spot.accept(x, y);
        };
        draws.place(
                plan.placement(),
                plan.radius(),
                key,
                (x, y) -> draws.isOpen(x, y) && (!plan.mirror() || draws.isOpen(width - x, height - y)),
                (x, y) -> {
                    checked.accept(x, y);
                    if (plan.mirror()) {
                        checked.accept(width - x, height - y);
                    }
                });
    }

    InvalidInputException inWall(String what, double x, double y, boolean isMirrorImage) {
        return new InvalidInputException(
                what + " would start inside a wall, near (" + Math.round(x) + ", " + Math.round(y) + "), in "
                        + MarkersInWalls.describeWall(x, y, state.terrain) + "; "
                        + (isMirrorImage
                                ? "it is a mirror image, so make the walls symmetric or place it by itself"
                                : "no open ground was found to scatter it on"));
    }
}

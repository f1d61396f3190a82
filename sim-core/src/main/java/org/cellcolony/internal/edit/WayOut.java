package org.cellcolony.internal.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.state.Traits;
import org.cellcolony.internal.terrain.Outline;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.internal.util.Vector;

/** Finds the nearest place that is clear of walls, for a cell that an edit would leave in one. It changes nothing. */
final class WayOut {
    /** A cell that rests against a wall is at least this many of its radii from it. */
    private static final double RESTING_GAP = 0.98;

    private static final int DIRECTIONS_PER_SIDE = 8;
    private static final double LEAST_STEP_IN_RADII = 0.25;

    /** Each ring of the search is at least this share wider than the last, so that few reach across any world. */
    private static final double RING_GROWTH = 1.0 / 32;

    /** How far a cell backs away from a wall that only its rim is in, in radii. */
    private static final double MOST_RETREAT = 2;

    /** To the points on the rim of a square, which takes no trigonometry and includes both axes. */
    private static final List<Outline.Point> DIRECTIONS = directions();

    private final Blueprint.Arena arena;
    private final TerrainGrid terrain;

    WayOut(Blueprint.Arena arena, TerrainGrid terrain) {
        this.arena = arena;
        this.terrain = terrain;
    }

    private static List<Outline.Point> directions() {
        List<Outline.Point> directions = new ArrayList<>();
        for (int step = 0; step < DIRECTIONS_PER_SIDE; step++) {
            double along = 2.0 * step / DIRECTIONS_PER_SIDE - 1;
            double x = along / Vector.length(along, 1);
            double y = 1 / Vector.length(along, 1);
            directions.addAll(List.of(
                    new Outline.Point(x, y),
                    new Outline.Point(y, -x),
                    new Outline.Point(-x, -y),
                    new Outline.Point(-y, x)));
        }
        return List.copyOf(directions);
    }

    /** For a cell that has been put down, has grown or has stopped flying. */
    Outline.Point afterChange(Traits traits, double x, double y) {
        Outline.Point here = new Outline.Point(x, y);
        if (traits.flies || fits(terrain, here, traits.radius)) {
            return here;
        }
        return terrain.isWall(x, y)
                ? outOfWall(here, traits.radius)
                : search(here, traits.radius, MOST_RETREAT * traits.radius, terrain)
                        .orElse(here);
    }

    /** For a cell whose terrain is replaced. If it can, it goes where it could have walked before. */
    Outline.Point afterBuilding(Traits traits, double x, double y, TerrainGrid before) {
        Outline.Point here = new Outline.Point(x, y);
        if (traits.flies || fits(terrain, here, traits.radius)) {
            return here;
        }
        boolean isInside = terrain.isWall(x, y);
        if (!isInside && !fits(before, here, traits.radius)) {
            return here;
        }
        return search(here, traits.radius, arena.width() + arena.height(), before)
                .orElseGet(() -> isInside ? outOfWall(here, traits.radius) : here);
    }

    private Outline.Point outOfWall(Outline.Point from, double radius) {
        return search(from, radius, arena.width() + arena.height(), TerrainGrid.NONE)
                .orElseThrow(() ->
                        new InvalidInputException("the cell at (" + Math.round(from.x()) + ", " + Math.round(from.y())
                                + ") would be inside a wall, and no open ground with room for it was found"));
    }

    /** Looks on ever wider rings, for a place that no wall of {@code uncrossed} parts from the start. */
    private Optional<Outline.Point> search(Outline.Point from, double radius, double farthest, TerrainGrid uncrossed) {
        double leastStep = LEAST_STEP_IN_RADII * radius;
        for (double distance = leastStep;
                distance <= farthest;
                distance += Math.max(leastStep, RING_GROWTH * distance)) {
            for (Outline.Point direction : DIRECTIONS) {
                double x = from.x() + distance * direction.x();
                double y = from.y() + distance * direction.y();
                if (x == arena.clampX(x, radius)
                        && y == arena.clampY(y, radius)
                        && terrain.isClear(x, y, x, y, RESTING_GAP * radius)
                        && (!uncrossed.hasWalls() || uncrossed.isClear(from.x(), from.y(), x, y, 0))) {
                    return Optional.of(new Outline.Point(x, y));
                }
            }
        }
        return Optional.empty();
    }

    private static boolean fits(TerrainGrid walls, Outline.Point at, double radius) {
        return !walls.hasWalls() || walls.isClear(at.x(), at.y(), at.x(), at.y(), RESTING_GAP * radius);
    }
}

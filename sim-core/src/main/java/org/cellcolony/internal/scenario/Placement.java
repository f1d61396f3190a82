package org.cellcolony.internal.scenario;

import java.util.Optional;
import java.util.OptionalDouble;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.terrain.TerrainGrid;

/**
 * Where a group of cells or bases starts: {@code count} of them around each point of a grid whose first point is
 * (x, y), or anywhere in the world.
 *
 * @param spread how far from its point each may be; empty for room enough for all
 */
public record Placement(boolean isScattered, double x, double y, int count, OptionalDouble spread, Grid grid) {

    static final Range LENGTH = Range.of(0, 1e9);
    private static final Range GRID_SIDE = Range.whole(1, 1e6);

    /** The share of its circle that a group covers when no spread is given. */
    private static final double ROOMY_COVERAGE = 0.3;

    public record Grid(int columns, int rows, double spacing) {
        static final Grid SINGLE = new Grid(1, 1, 0);
    }

    public static Placement at(double x, double y) {
        return new Placement(false, x, y, 1, OptionalDouble.empty(), Grid.SINGLE);
    }

    static Placement read(Section entry, Blueprint.Arena arena) {
        boolean isScattered = !entry.has("x") && !entry.has("y");
        double x = isScattered ? 0 : entry.requireNumber("x", arena.xRange(), 0);
        double y = isScattered ? 0 : entry.requireNumber("y", arena.yRange(), 0);
        Placement group = readAround(entry, x, y);
        OptionalDouble spread = group.spread;
        Grid grid = entry.get("grid")
                .map(value -> value.section(Placement::readGrid))
                .orElse(Grid.SINGLE);
        if (isScattered && (!entry.has("count") || spread.isPresent() || entry.has("grid"))) {
            entry.reject("give x and y, or a count with no spread or grid to scatter that many over the world");
        }
        Placement placement = new Placement(isScattered, x, y, group.count, spread, grid);
        placement.gridOutside(arena).ifPresent(problem -> entry.reject("grid", problem));
        return placement;
    }

    /** The complaint about a grid that runs out of the world. */
    Optional<String> gridOutside(Blueprint.Arena arena) {
        double lastX = x + (grid.columns - 1) * grid.spacing;
        double lastY = y + (grid.rows - 1) * grid.spacing;
        return lastX <= arena.width() && lastY <= arena.height()
                ? Optional.empty()
                : Optional.of("its last point (" + Words.of(lastX) + ", " + Words.of(lastY)
                        + ") is outside the world of " + Words.of(arena.width()) + " by " + Words.of(arena.height()));
    }

    /** Reads just the count and the spread. */
    static Placement readAround(Section entry, double x, double y) {
        int count = (int) entry.number("count", Range.COUNT, 1);
        OptionalDouble spread =
                entry.has("spread") ? OptionalDouble.of(entry.number("spread", LENGTH, 0)) : OptionalDouble.empty();
        return new Placement(false, x, y, count, spread, Grid.SINGLE);
    }

    Placement movedTo(double newX, double newY) {
        return new Placement(false, newX, newY, count, spread, grid);
    }

    /** Writes what {@link #read} reads. */
    void write(Draft entry) {
        if (!isScattered) {
            entry.set("x", x);
            entry.set("y", y);
        }
        if (isScattered || count != 1) {
            entry.set("count", count);
        }
        spread.ifPresent(distance -> entry.set("spread", distance));
        if (!grid.equals(Grid.SINGLE)) {
            entry.section("grid").set("columns", grid.columns);
            entry.section("grid").set("rows", grid.rows);
            entry.section("grid").set("spacing", grid.spacing);
        }
    }

    /** Whether it is just one, at its point. */
    public boolean isOnePoint() {
        return equals(at(x, y));
    }

    void checkOutsideWalls(Section entry, TerrainGrid terrain) {
        // A position that was refused reads as 0.
        if ((x != 0 && y != 0) || entry.isSoundSoFar()) {
            pointInWall(terrain).ifPresent(entry::reject);
        }
    }

    /** The complaint about the first of its points that a wall covers. */
    Optional<String> pointInWall(TerrainGrid terrain) {
        // A grid that is too large is refused later.
        long points = isScattered || !terrain.hasWalls()
                ? 0
                : Math.min((long) grid.columns * grid.rows, ScenarioReader.MAX_BASES);
        for (long point = 0; point < points; point++) {
            if (terrain.isWall(pointX(point), pointY(point))) {
                return Optional.of("(" + Words.of(pointX(point)) + ", " + Words.of(pointY(point))
                        + ") is inside a wall; give a point on open ground");
            }
        }
        return Optional.empty();
    }

    /** The same place, for another number. */
    public Placement withCount(int newCount) {
        return new Placement(isScattered, x, y, newCount, spread, grid);
    }

    /** The points of the grid are numbered row by row. */
    public double pointX(long point) {
        return x + (double) (point % grid.columns) * grid.spacing;
    }

    public double pointY(long point) {
        long row = point / grid.columns;
        return y + (double) row * grid.spacing;
    }

    private static Grid readGrid(Section grid) {
        return new Grid(
                (int) grid.number("columns", GRID_SIDE, 1),
                (int) grid.number("rows", GRID_SIDE, 1),
                grid.requireNumber("spacing", LENGTH, 0));
    }

    /** How many are placed in all. A double, since an unchecked scenario could overflow a long. */
    public double total() {
        return (double) count * grid.columns * grid.rows;
    }

    public double spreadFor(double radius) {
        return spread.orElse(count == 1 ? 0 : radius * Math.sqrt(count / ROOMY_COVERAGE));
    }
}

package org.cellcolony.cli.replay;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.Objective;
import org.cellcolony.Terrain;
import org.cellcolony.Wall;
import org.cellcolony.WorldView;

/** The walls, the tiles and the places of the objectives at a tick, packed in under 2.5 MB. */
final class Scenery {
    private static final int MOST_CORNERS = 250_000;

    /** Simple shapes stay whole. The most walls that a scenario allows fit with this many corners each. */
    private static final int CORNERS_ALWAYS_KEPT = 16;

    private static final int THOUSANDTHS = 1000;

    private record Corner(double x, double y) {}

    private final long cornerStride;
    private final List<SceneryMark> marks;
    private final byte[] packed;

    Scenery(WorldView world) {
        List<Wall> walls = world.terrain().walls();
        cornerStride = fittingStride(walls);
        Block block = new Block();
        addWalls(block, walls, cornerStride);
        List<Integer> tiles = tilesOf(world);
        block.table("tiles", tiles).column("bits", 1, Integer::doubleValue);
        marks = marksOf(walls, tiles);
        block.table("objectives", world.objectives())
                .column("x", THOUSANDTHS, Objective::x)
                .column("y", THOUSANDTHS, Objective::y)
                .column("radius", THOUSANDTHS, Objective::radius);
        packed = block.deflate();
    }

    /** The largest polygons keep about one corner in this many. */
    long cornerStride() {
        return cornerStride;
    }

    List<SceneryMark> marks() {
        return marks;
    }

    byte[] packed() {
        return packed;
    }

    private static long fittingStride(List<Wall> walls) {
        long stride = 1;
        while (countKept(walls, stride) > MOST_CORNERS) {
            stride *= 2;
        }
        return stride;
    }

    private static long countKept(List<Wall> walls, long stride) {
        return walls.stream().mapToLong(wall -> keptCorners(wall, stride)).sum();
    }

    private static int keptCorners(Wall wall, long stride) {
        return (int) Math.min(wall.pointCount(), Math.max(CORNERS_ALWAYS_KEPT, wall.pointCount() / stride));
    }

    private static List<Corner> cornersOf(Wall wall, long stride) {
        int kept = keptCorners(wall, stride);
        return IntStream.range(0, kept)
                .map(index -> index * wall.pointCount() / kept)
                .mapToObj(point -> new Corner(wall.x(point), wall.y(point)))
                .toList();
    }

    private static void addWalls(Block block, List<Wall> walls, long stride) {
        block.table("walls", walls)
                .column("corners", 1, wall -> keptCorners(wall, stride))
                .column("radius", THOUSANDTHS, Wall::radius);
        List<Corner> corners =
                walls.stream().flatMap(wall -> cornersOf(wall, stride).stream()).toList();
        block.table("corners", corners).deltas("x", THOUSANDTHS, Corner::x).deltas("y", THOUSANDTHS, Corner::y);
    }

    private static List<SceneryMark> marksOf(List<Wall> walls, List<Integer> tiles) {
        int usedBits = tiles.stream()
                .mapToInt(Integer::intValue)
                .reduce(walls.isEmpty() ? 0 : SceneryMark.WALL.bit(), (some, more) -> some | more);
        return Stream.of(SceneryMark.values())
                .filter(mark -> (usedBits & mark.bit()) != 0)
                .toList();
    }

    private static List<Integer> tilesOf(WorldView world) {
        OptionalDouble size = world.terrain().tileSize();
        return size.isEmpty()
                ? List.of()
                : tilesOf(world, size.getAsDouble()).boxed().toList();
    }

    /** Row by row. */
    private static IntStream tilesOf(WorldView world, double size) {
        Terrain terrain = world.terrain();
        int columns = (int) Math.round(world.width() / size);
        int rows = (int) Math.round(world.height() / size);
        return IntStream.range(0, rows)
                .flatMap(row -> IntStream.range(0, columns)
                        .map(column -> bitsAt(terrain, (column + 0.5) * size, (row + 0.5) * size)));
    }

    private static int bitsAt(Terrain terrain, double x, double y) {
        return terrain.isWallTile(x, y)
                ? SceneryMark.WALL.bit()
                : (terrain.speedAt(x, y) < 1 ? SceneryMark.SLOW.bit() : 0)
                        | (terrain.damageAt(x, y) > 0 ? SceneryMark.HARMFUL.bit() : 0);
    }
}

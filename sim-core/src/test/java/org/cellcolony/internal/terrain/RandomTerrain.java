package org.cellcolony.internal.terrain;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.internal.terrain.Outline.Point;

/** Seeded terrains of 400 by 400, with shapes and, in half of them, tiles of wall and of costly ground. */
public final class RandomTerrain {
    public static final double SIDE = 400;

    private RandomTerrain() {}

    public static TerrainGrid of(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Outline> walls =
                IntStream.range(0, 8).mapToObj(kind -> wall(kind, random)).toList();
        List<Ground> tiles = Stream.generate(() -> tile(random))
                .limit(random.nextBoolean() ? 0 : 400)
                .toList();
        return new TerrainGrid(SIDE, SIDE, walls, tiles.isEmpty() ? 0 : 20, tiles);
    }

    static Ground tile(SplittableRandom random) {
        return switch (random.nextInt(8)) {
            case 0 -> Ground.WALL;
            case 1 -> new Ground(false, 1, 0, random.nextInt(2, 9));
            default -> Ground.OPEN;
        };
    }

    static Outline wall(int kind, SplittableRandom random) {
        double x = 5 * random.nextInt(-10, 90);
        double y = 5 * random.nextInt(-10, 90);
        double size = 5 * random.nextInt(1, 30);
        double rise = random.nextDouble(-300, 300);
        return switch (kind % 4) {
            case 0 -> Outline.rectangle(x, y, x + size, y + 20);
            case 1 -> new Outline(List.of(new Point(x, y)), size / 3);
            case 2 -> new Outline(List.of(new Point(x, y), new Point(x + size, y + rise), new Point(x, y + 0.1)), 0);
            default -> star(x, y, 12, random);
        };
    }

    static Outline star(double x, double y, int corners, SplittableRandom random) {
        List<Point> points = new ArrayList<>();
        for (int corner = 0; corner < corners; corner++) {
            double reach = random.nextDouble(15, 60);
            double angle = 2 * Math.PI * corner / corners;
            points.add(new Point(x + reach * StrictMath.cos(angle), y + reach * StrictMath.sin(angle)));
        }
        return new Outline(points, 0);
    }
}

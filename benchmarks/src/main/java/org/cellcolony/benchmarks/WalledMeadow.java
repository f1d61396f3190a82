package org.cellcolony.benchmarks;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;

/** The meadow under a seeded map of 256 by 256 tiles, a fifth of them walls, whose open ground is all connected. */
final class WalledMeadow {
    static final int TILES = 256;

    private static final int WALL_TILES = TILES * TILES / 5;

    private final boolean[][] isWall = new boolean[TILES][TILES];
    private final boolean[][] holdsBase = new boolean[TILES][TILES];
    private int wallTiles;

    private WalledMeadow() {}

    /** Takes the length, in tiles, of the straight walls that are thrown onto the map. */
    static Scenario of(int side, int wallLength, int seed) {
        Scenario meadow = Scenarios.meadow(side);
        WalledMeadow map = new WalledMeadow();
        try (World world = World.of(meadow)) {
            double tileSize = world.width() / TILES;
            world.food().forEach(base -> map.keepOpen(base.x() / tileSize, base.y() / tileSize));
            map.build(wallLength, new SplittableRandom(seed));
            return meadow.with("map", Map.of("tileSize", tileSize, "rows", map.rows()));
        }
    }

    /** A base's centre may lie on the corner of four tiles. */
    private void keepOpen(double column, double row) {
        for (double offset : new double[] {-0.01, 0.01}) {
            holdsBase[(int) (row + offset)][(int) (column + offset)] = true;
            holdsBase[(int) (row + offset)][(int) (column - offset)] = true;
        }
    }

    private void build(int wallLength, SplittableRandom random) {
        while (wallTiles < WALL_TILES) {
            int column = random.nextInt(TILES);
            int row = random.nextInt(TILES);
            boolean runsAcross = random.nextBoolean();
            for (int step = 0; step < wallLength && wallTiles < WALL_TILES; step++) {
                addWall(runsAcross ? column + step : column, runsAcross ? row : row + step);
            }
        }
    }

    private void addWall(int column, int row) {
        if (isOpen(column, row) && !holdsBase[row][column] && cutsNothingOff(column, row)) {
            isWall[row][column] = true;
            wallTiles++;
        }
    }

    /** Whether the tile's open neighbours would still be joined, by the tiles within a few steps of it. */
    private boolean cutsNothingOff(int column, int row) {
        List<List<Integer>> neighbours = openAround(column, row);
        Set<List<Integer>> reached = new HashSet<>(List.of(List.of(column, row)));
        Deque<List<Integer>> frontier = new ArrayDeque<>(neighbours.subList(0, Math.min(1, neighbours.size())));
        reached.addAll(frontier);
        while (!frontier.isEmpty() && reached.size() < 400 && !reached.containsAll(neighbours)) {
            List<Integer> tile = frontier.removeFirst();
            openAround(tile.get(0), tile.get(1)).stream().filter(reached::add).forEach(frontier::addLast);
        }
        return reached.containsAll(neighbours);
    }

    private List<List<Integer>> openAround(int column, int row) {
        return Stream.of(
                        List.of(column - 1, row),
                        List.of(column + 1, row),
                        List.of(column, row - 1),
                        List.of(column, row + 1))
                .filter(tile -> isOpen(tile.get(0), tile.get(1)))
                .toList();
    }

    private boolean isOpen(int column, int row) {
        return column >= 0 && column < TILES && row >= 0 && row < TILES && !isWall[row][column];
    }

    private List<String> rows() {
        return Stream.of(isWall)
                .map(row -> IntStream.range(0, TILES)
                        .mapToObj(column -> row[column] ? "#" : ".")
                        .collect(Collectors.joining()))
                .toList();
    }
}

package org.cellcolony.ai.internal.levels;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.cellcolony.Cell;
import org.cellcolony.Colony;
import org.cellcolony.Food;
import org.cellcolony.Scenario;
import org.cellcolony.ScenarioBuilder;
import org.cellcolony.Tile;
import org.cellcolony.TileMap;
import org.cellcolony.rules.StopWhen;
import org.cellcolony.rules.Trait;

/**
 * Draws a level for red and blue that is the same from both sides, turned about its centre. A seed names its level for good,
 * so neither the draws nor their order may change. {@link Random} is used since Java fixes its algorithm.
 */
public final class LevelGenerator {
    private static final int TILE_SIZE = 60;
    private static final int CLEARING = 1;
    private static final int MARKER_SPACING = 3;
    private static final int TRIES = 200;

    private final Random random;
    private final LevelTiles tiles;
    private final int home;
    private final List<Integer> markers = new ArrayList<>();

    private LevelGenerator(long seed) {
        // Neighbouring seeds would give Random nearly the same first draws.
        random = new Random(Long.reverse(seed * 0x9e3779b97f4a7c15L) ^ seed);
        tiles = new LevelTiles(2 * between(9, 14) + 1, 2 * between(7, 11) + 1);
        home = between(2, tiles.rows - 3) * tiles.columns + between(2, 3);
    }

    public static Scenario generate(long seed) {
        return new LevelGenerator(seed).draw().name("level:" + seed).build();
    }

    private ScenarioBuilder draw() {
        mark(home, 'h');
        repeat(between(3, 6), () -> markSomewhere(random.nextBoolean() ? 'f' : 'g'));
        boolean hasObjectives = random.nextInt(4) == 0;
        if (hasObjectives) {
            markSomewhere('o');
        }
        if (hasObjectives || random.nextBoolean()) {
            mark(tiles.count() / 2, hasObjectives ? 'o' : 'F');
        }
        repeat(between(0, 14), this::addWall);
        repeat(between(0, 3), () -> addGround('~', between(2, 4), between(2, 4)));
        repeat(between(0, 2), () -> addGround('^', between(1, 3), between(1, 2)));

        ScenarioBuilder level = Scenario.builder(map())
                .trait(Trait.SPEED, 5 * between(12, 17))
                .trait(Trait.ATTACK_POWER, between(8, 14))
                .trait(Trait.STARVE_AFTER, 5 * between(4, 8))
                .trait(Trait.FOOD_SIGHT, 100 * between(6, 12))
                .colony(Colony.named("red")
                        .cells(Cell.at(centre(home % tiles.columns), centre(home / tiles.columns))
                                .count(between(4, 8))
                                .spread(TILE_SIZE)))
                .colony(Colony.named("blue").mirrorOf("red"))
                .stopAfter(10 * between(10, 14));
        return level.stopWhen(hasObjectives ? StopWhen.OBJECTIVES : StopWhen.LAST_COLONY);
    }

    private TileMap map() {
        return TileMap.of(TILE_SIZE, tiles.toRows())
                .legend('h', base(100, 10))
                .legend('f', base(10 * between(4, 8), between(6, 8)))
                .legend('g', base(10 * between(8, 12), between(8, 12)))
                .legend('F', base(200, 20))
                .legend('o', Tile.ground().objective(TILE_SIZE))
                .legend('~', Tile.ground().speed(0.4))
                .legend('^', Tile.ground().damage(8));
    }

    private Tile base(int amount, int seats) {
        return Tile.ground()
                .food(Food.base()
                        .amount(amount)
                        .seats(seats)
                        .radius(10 * between(8, 10))
                        .regrowth(between(3, 10) * seats / 100.0));
    }

    private void mark(int tile, char symbol) {
        tiles.set(tile, symbol);
        markers.addAll(List.of(tile, tiles.image(tile)));
    }

    /** Keeps clear of the other markers and of the centre. */
    private void markSomewhere(char symbol) {
        for (int attempt = 0; attempt < TRIES; attempt++) {
            int tile = between(1, tiles.rows - 2) * tiles.columns + between(1, tiles.columns - 2);
            int reach = symbol == 'o' ? tiles.columns / 3 : MARKER_SPACING;
            if (isClear(tile, MARKER_SPACING - 1)
                    && tiles.distance(tile, tiles.count() / 2) >= MARKER_SPACING
                    && Math.min(tiles.distance(tile, home), tiles.distance(tile, tiles.image(home))) >= reach) {
                mark(tile, symbol);
                return;
            }
        }
    }

    /** A wall that would cut some ground off is left out. */
    private void addWall() {
        int length = between(2, 8);
        int corner = random.nextInt(tiles.count());
        int[] wall = openTiles(
                random.nextBoolean() ? tiles.rectangle(corner, length, 1) : tiles.rectangle(corner, 1, length));
        fill(wall, LevelTiles.WALL);
        if (!tiles.isConnected(home)) {
            fill(wall, LevelTiles.OPEN);
        }
    }

    private void addGround(char symbol, int width, int height) {
        fill(openTiles(tiles.rectangle(random.nextInt(tiles.count()), width, height)), symbol);
    }

    private int[] openTiles(int[] candidates) {
        return IntStream.of(candidates)
                .filter(tile -> tiles.get(tile) == LevelTiles.OPEN && isClear(tile, CLEARING))
                .toArray();
    }

    private boolean isClear(int tile, int clearing) {
        return markers.stream().allMatch(marker -> tiles.distance(tile, marker) > clearing);
    }

    private void fill(int[] some, char symbol) {
        IntStream.of(some).forEach(tile -> tiles.set(tile, symbol));
    }

    private static double centre(int index) {
        return (index + 0.5) * TILE_SIZE;
    }

    private static void repeat(int times, Runnable step) {
        IntStream.range(0, times).forEach(time -> step.run());
    }

    /** Both ends included. */
    private int between(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }
}

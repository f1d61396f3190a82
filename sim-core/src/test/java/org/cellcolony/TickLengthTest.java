package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.cellcolony.Fixtures.walkingTo;
import static org.cellcolony.Walks.addWalker;
import static org.cellcolony.Walks.distance;
import static org.cellcolony.Walks.finishMoves;
import static org.cellcolony.Walks.world;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cellcolony.rules.Physics;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What a walk costs in time and health does not depend on the length of a tick or of a stride. */
class TickLengthTest {
    private static final double[] TICKS = {0.01, 0.05, 0.2, 0.37, 1};

    private static ScenarioBuilder oneTileOf(Tile tile) {
        return Scenario.builder(TileMap.of(20, List.of("..........^..........")).legend('^', tile));
    }

    @ParameterizedTest
    @CsvSource({"FAST, 1000, 2", "RIGID, 1000, 2", "FAST, 700, 2.857143", "RIGID, 700, 2.857143"})
    void harmIsDamageTimesTheTimeOnTheTile(Physics physics, double speed, double harm) {
        for (double tick : TICKS) {
            World world =
                    world(oneTileOf(Tile.ground().damage(100)).tickSeconds(tick).trait(Trait.SPEED, speed), physics);
            Cell cell = addWalker(world, 10, 10, 410, 10);
            finishMoves(world, 3);
            assertThat(40 - cell.health()).as("ticks of %s s", tick).isCloseTo(harm, within(1e-6));
        }
    }

    @ParameterizedTest
    @EnumSource(Physics.class)
    void slowGroundCountsByTheDistanceOnIt(Physics physics) {
        for (double tick : new double[] {0.01, 0.05, 0.25, 1}) {
            World world = world(
                    oneTileOf(Tile.ground().speed(0.1)).tickSeconds(tick).trait(Trait.SPEED, 500),
                    physics,
                    walkingTo(410, 10));
            Cell cell = world.addCell("red", 10, 10);
            world.advance(1);
            // 190 units take 0.38 s, the tile 0.4 s, and the last 0.22 s are good for 110.
            assertThat(cell.x()).as("ticks of %s s", tick).isCloseTo(330, within(1e-6));
        }
    }

    @ParameterizedTest
    @EnumSource(Physics.class)
    void aStrideGoesOnPastAWaypoint(Physics physics) {
        TileMap zigzag = TileMap.of(30, List.of("...#...#...", ".#.#.#.#.#.", ".#...#...#."));
        for (double tick : TICKS) {
            World world = world(Scenario.builder(zigzag).tickSeconds(tick).trait(Trait.SPEED, 100), physics);
            addWalker(world, 15, 75, 315, 75);
            assertThat(finishMoves(world, 20)).isCloseTo(4.76, within(2 * tick));
        }
    }

    @Property(tries = 150, seed = "33", maxDiscardRatio = 10)
    void damageAndTravelTimeAgreeAcrossTickLengths(@ForAll long seed, @ForAll Physics physics) {
        SplittableRandom random = new SplittableRandom(seed);
        double tile = random.nextDouble(14, 40);
        StringBuilder tiles = new StringBuilder();
        random.ints(100, 0, 10).forEach(kind -> tiles.append("##^^~~....".charAt(kind)));
        // The walk starts and ends on open ground, so that no harm comes from standing.
        tiles.setCharAt(0, '.');
        tiles.setCharAt(99, '.');
        TileMap map = TileMap.of(tile, List.of(tiles.toString().split("(?<=\\G.{10})", 10)))
                .legend('^', Tile.ground().damage(random.nextDouble(1, 5)))
                .legend('~', Tile.ground().speed(random.nextDouble(0.2, 0.9)).damage(random.nextInt(2)));
        double speed = random.nextDouble(50, 1500);
        double goal = 9.5 * tile;
        DoubleFunction<World> walk = tick -> {
            World world = world(Scenario.builder(map).tickSeconds(tick).trait(Trait.SPEED, speed), physics);
            addWalker(world, tile / 2, tile / 2, goal, goal);
            finishMoves(world, 100);
            return world;
        };
        World fine = walk.apply(0.01);
        Assume.that(distance(fine.cells().get(0), goal, goal) <= 5);

        for (double tick : new double[] {0.05, random.nextDouble(0.01, 1), 1}) {
            World coarse = walk.apply(tick);
            assertThat(coarse.seconds()).isCloseTo(fine.seconds(), within(2 * tick));
            assertThat(coarse.cells().get(0).health())
                    .isCloseTo(fine.cells().get(0).health(), within(0.01));
        }
    }
}

package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.cellcolony.Fixtures.worstOverlap;
import static org.cellcolony.Walks.addHolder;
import static org.cellcolony.Walks.addWalker;
import static org.cellcolony.Walks.distance;
import static org.cellcolony.Walks.finishMoves;
import static org.cellcolony.Walks.world;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cellcolony.rules.Physics;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A walker gets past other walkers and cells that hold, however they are lined up. */
class PassingTest {
    private static final double RADIUS = 5;

    @ParameterizedTest
    @EnumSource(Physics.class)
    void twoWalkersThatMeetHeadOnBothArrive(Physics physics) {
        World world = world(Scenario.builder(1000, 1000), physics);
        Cell left = addWalker(world, 200, 500, 900, 500);
        Cell right = addWalker(world, 800, 500, 100, 500);

        finishMoves(world, 11);

        assertThat(distance(left, 900, 500)).isLessThanOrEqualTo(RADIUS);
        assertThat(distance(right, 100, 500)).isLessThanOrEqualTo(RADIUS);
    }

    @Property(tries = 400, seed = "30")
    void twoWalkersOnAnyLinePassEachOther(@ForAll long seed, @ForAll Physics physics) {
        SplittableRandom random = new SplittableRandom(seed);
        double angle = random.nextBoolean() ? random.nextInt(8) * Math.PI / 4 : random.nextDouble(2 * Math.PI);
        double alongX = Math.cos(angle);
        double alongY = Math.sin(angle);
        double offset = random.nextBoolean() ? 0 : Math.pow(10, -random.nextDouble(13));
        double start = random.nextDouble(20, 40);
        double speed = random.nextDouble(30, 300);
        ScenarioBuilder scenario = Scenario.builder(1000, 1000)
                .seed(seed)
                .tickSeconds(random.nextBoolean() ? 0.05 : random.nextDouble(0.01, 0.2))
                .trait(Trait.SPEED, speed);
        World world = world(random.nextBoolean() ? scenario : scenario.walls(Wall.circle(0, 0, 10)), physics);
        Cell first = addWalker(world, 500 - start * alongX, 500 - start * alongY, 500 + 60 * alongX, 500 + 60 * alongY);
        Cell second = addWalker(
                world,
                500 + start * alongX - offset * alongY,
                500 + start * alongY + offset * alongX,
                500 - 60 * alongX,
                500 - 60 * alongY);

        finishMoves(world, (start + 60) / speed + 3);

        assertThat(distance(first, 500 + 60 * alongX, 500 + 60 * alongY)).isLessThanOrEqualTo(RADIUS);
        assertThat(distance(second, 500 - 60 * alongX, 500 - 60 * alongY)).isLessThanOrEqualTo(RADIUS);
    }

    @ParameterizedTest
    @EnumSource(Physics.class)
    void twoWalkersPassAlongTheBorder(Physics physics) {
        World world = world(Scenario.builder(300, 300), physics);
        Cell left = addWalker(world, 100, 5, 250, 5);
        Cell right = addWalker(world, 200, 5, 50, 5);

        finishMoves(world, 4);

        assertThat(List.of(distance(left, 250, 5), distance(right, 50, 5))).allMatch(way -> way <= RADIUS);
    }

    /** Tiles of 12 leave no room to go round. */
    @Property(tries = 300, seed = "31", maxDiscardRatio = 10)
    void onAnyMapNeitherAnOncomingWalkerNorAHolderCostsMuchTime(
            @ForAll long seed, @ForAll Physics physics, @ForAll boolean holds) {
        SplittableRandom random = new SplittableRandom(seed);
        int tile = List.of(12, 22, 50).get(random.nextInt(3));
        List<String> rows = Level.randomRows(random, 10, 0.25);
        double[] ends =
                random.ints(4, 0, 10).mapToDouble(at -> (at + 0.5) * tile).toArray();
        Supplier<World> empty =
                () -> world(Scenario.builder(TileMap.of(tile, rows)).seed(seed), physics);
        World alone = empty.get();
        Assume.that(!alone.terrain().isWall(ends[0], ends[1]) && Math.hypot(ends[2] - ends[0], ends[3] - ends[1]) > 40);
        Cell lone = addWalker(alone, ends[0], ends[1], ends[2], ends[3]);
        World halfway = alone.fork();
        double seconds = finishMoves(alone, 60);
        Assume.that(distance(lone, ends[2], ends[3]) <= RADIUS);
        halfway.advance(seconds / 2);

        World world = empty.get();
        Cell walker = addWalker(world, ends[0], ends[1], ends[2], ends[3]);
        Cell middle = halfway.cells().get(0);
        Cell other =
                holds ? addHolder(world, middle.x(), middle.y()) : addWalker(world, ends[2], ends[3], ends[0], ends[1]);
        finishMoves(world, seconds + 2);

        assertThat(distance(walker, ends[2], ends[3])).isLessThanOrEqualTo(RADIUS);
        assertThat(holds ? distance(other, middle.x(), middle.y()) : distance(other, ends[0], ends[1]))
                .isLessThanOrEqualTo(holds ? 0.1 : RADIUS);
    }

    @ParameterizedTest
    @CsvSource({"FAST, 0.05", "RIGID, 0.05", "FAST, 1", "RIGID, 1"})
    void aWalkerGoesRoundACellThatHolds(Physics physics, double tickSeconds) {
        World world = world(Scenario.builder(1000, 1000).tickSeconds(tickSeconds), physics);
        Cell walker = addWalker(world, 200, 500, 950, 500);
        Cell holder = addHolder(world, 800, 500);

        finishMoves(world, 12, () -> assertThat(worstOverlap(world)).isLessThan(0.01));

        assertThat(distance(walker, 950, 500)).isLessThanOrEqualTo(RADIUS);
        assertThat(distance(holder, 800, 500)).isCloseTo(0, within(0.01));
    }

    @Property(tries = 40, seed = "32")
    void noRowOrCupOfHoldersStopsAWalker(@ForAll long seed, @ForAll Physics physics) {
        SplittableRandom random = new SplittableRandom(seed);
        World world = world(Scenario.builder(1000, 1000).seed(seed), physics);
        double bend = random.nextDouble(25, 300) * (random.nextBoolean() ? 1 : -1);
        double shift = random.nextInt(4) / 4.0;
        double[][] places = IntStream.range(-5, 5)
                .mapToDouble(place -> (place + shift) * 10.5 / bend)
                .mapToObj(angle -> new double[] {500 + bend * (Math.cos(angle) - 1), 500 + bend * Math.sin(angle)})
                .toArray(double[][]::new);
        List<Cell> holders = IntStream.range(0, places.length)
                .mapToObj(index -> addHolder(world, places[index][0], places[index][1]))
                .toList();
        Cell walker = addWalker(world, 420, 500, 580, 500);

        finishMoves(world, 4);

        assertThat(distance(walker, 580, 500)).isLessThanOrEqualTo(RADIUS);
        IntStream.range(0, places.length)
                .forEach(index -> assertThat(distance(holders.get(index), places[index][0], places[index][1]))
                        .isLessThan(0.01));
    }

    @ParameterizedTest
    @EnumSource(Physics.class)
    void aWalkerThatIsSentIntoAGroupOfHoldersStopsAtItsEdge(Physics physics) {
        World world = world(Scenario.builder(1000, 1000), physics);
        IntStream.range(0, 25)
                .forEach(at -> addHolder(world, 480 + 10.1 * (at % 5), 480 + 10.1 * Math.floorDiv(at, 5)));
        Cell walker = addWalker(world, 300, 503, 500, 500);

        finishMoves(world, 5, () -> assertThat(worstOverlap(world)).isLessThan(0.01));

        assertThat(walker.x()).isBetween(469.0, 472.0);
    }

    @Property(tries = 60, seed = "34")
    void aMoveToAHeldPointEndsWhereverOtherHoldersStand(@ForAll long seed, @ForAll Physics physics) {
        SplittableRandom random = new SplittableRandom(seed);
        World world = world(
                Scenario.builder(TileMap.of(12, List.of("#".repeat(40), ".".repeat(40), "#".repeat(40)))), physics);
        double nearest = 400;
        addHolder(world, nearest, 18);
        for (int holder = random.nextInt(1, 5); holder > 0; holder--) {
            nearest -= random.nextDouble(10, 50);
            addHolder(world, nearest, 18);
        }
        Cell walker = addWalker(world, 100, 18, 400, 18);

        finishMoves(world, 6);

        assertThat(walker.x()).isGreaterThan(nearest - 11);
    }

    @ParameterizedTest
    @EnumSource(Physics.class)
    void aCrowdDoesNotCarryAHolderAlong(Physics physics) {
        World world = world(Scenario.builder(1000, 1000), physics);
        Cell holder = addHolder(world, 500, 500);
        IntStream.range(0, 49)
                .forEach(at -> addWalker(world, 400 + 10 * (at % 7), 470 + 10 * Math.floorDiv(at, 7), 700, 500));

        finishMoves(world, 10);

        assertThat(distance(holder, 500, 500)).isLessThan(0.01);
    }
}

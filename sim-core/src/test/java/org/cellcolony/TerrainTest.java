package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.cellcolony.Fixtures.EATER;
import static org.cellcolony.Fixtures.ERRATIC;
import static org.cellcolony.Fixtures.FIGHTER;
import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.MINDFUL;
import static org.cellcolony.Fixtures.allPlay;
import static org.cellcolony.Fixtures.playedBy;
import static org.cellcolony.Fixtures.step;
import static org.cellcolony.Fixtures.walkingTo;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cellcolony.event.Event;
import org.cellcolony.order.Selection;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.Seen;
import org.cellcolony.policy.SeenCell;
import org.cellcolony.rules.Activity;
import org.cellcolony.rules.Physics;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TerrainTest {
    private static Point2D placeOf(Cell cell) {
        return new Point2D.Double(cell.x(), cell.y());
    }

    private static Level randomLevel(SplittableRandom random) {
        return random.nextBoolean() ? Level.ofTiles(random) : Level.ofShapes(random);
    }

    private static ScenarioBuilder ageless(ScenarioBuilder scenario) {
        return scenario.trait(Trait.STARVE_AFTER, 1e6).trait(Trait.LIFETIME, 1e6);
    }

    /** A world of 1000 by 1000, cut in two at x = 500 by a thin wall. */
    private static WorldBuilder divided(Policy red, Policy blue, ColonySpec redSpec) {
        return World.builder(Scenario.builder(1000, 1000)
                        .walls(Wall.rectangle(499.9, -10, 0.2, 1020))
                        .colony(redSpec)
                        .colony(Colony.named("blue"))
                        .build())
                .policy("red", red)
                .policy("blue", blue);
    }

    @Property(tries = 60, seed = "20")
    void noGroundCellsCentreIsEverInsideAWall(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Level level = randomLevel(random);
        Scenario scenario = level.scenario()
                .seed(seed)
                .maxCells(120)
                .physics(random.nextInt(4) == 0 ? Physics.RIGID : Physics.FAST)
                .trait(Trait.MEALS_TO_SPLIT, 1)
                .trait(Trait.FEED_INTERVAL, 1)
                .trait(Trait.ATTACK_POWER, 1)
                .colony(Colony.named("a")
                        .trait(Trait.SPEED, random.nextBoolean() ? 70 : 3000)
                        .trait(Trait.RADIUS, random.nextDouble(1, 5))
                        .cells(Cell.scattered(15)))
                .colony(Colony.named("b")
                        .trait(Trait.RADIUS, random.nextDouble(2, 14))
                        .cells(Cell.scattered(6)))
                .food(Food.scattered(3))
                .build();
        World world = playedBy(ERRATIC, scenario).build();
        for (int tick = 0; tick < 150; tick++) {
            world.step();
            assertThat(world.cells()).noneMatch(cell -> level.contains(cell.x(), cell.y()));
        }
    }

    @ParameterizedTest
    @CsvSource({"FAST, 70", "FAST, 100000", "RIGID, 70", "RIGID, 3000"})
    void noCrowdPressesACellThroughAThinWall(Physics physics, double speed) {
        ColonySpec crowd = Colony.named("red")
                .trait(Trait.SPEED, speed)
                .cells(Cell.at(420, 500)
                        .count(physics == Physics.FAST ? 600 : 80)
                        .spread(70));
        World world = divided(walkingTo(499, 500), walkingTo(490, 500), crowd)
                .physics(physics)
                .trait(Trait.RADIUS, 5)
                .build();
        for (int tick = 0; tick < 120; tick++) {
            world.step();
            assertThat(world.cells()).allMatch(cell -> cell.x() < 499.9);
        }
    }

    @Property(tries = 150, seed = "21")
    void aLoneCellTakesANearlyShortestWayOrIdles(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Level level = randomLevel(random);
        double radius = random.nextDouble(2, 10);
        Optional<Point2D> from = level.openPoint(random, 1.3 * radius);
        Optional<Point2D> to = level.openPoint(random, 1.3 * radius);
        net.jqwik.api.Assume.that(from.isPresent() && to.isPresent());
        Point2D goal = to.orElseThrow();
        Scenario scenario = ageless(level.scenario())
                .physics(random.nextBoolean() ? Physics.RIGID : Physics.FAST)
                .colony(Colony.named("red").trait(Trait.RADIUS, radius))
                .build();
        World world = playedBy(walkingTo(goal.getX(), goal.getY()), scenario).build();
        Cell cell = world.addCell("red", from.get().getX(), from.get().getY());
        double walked = 0;
        for (int tick = 0; tick < 800; tick++) {
            Point2D before = placeOf(cell);
            world.step();
            walked += before.distance(placeOf(cell));
        }

        // Between free shapes, a gap under a quarter wider than the cell may count either way: the lattice has no finer
        // mesh.
        double roomyWay =
                level.shortestWay(from.get(), goal, (world.terrain().tileSize().isPresent() ? 1.02 : 1.25) * radius);
        if (roomyWay < Double.POSITIVE_INFINITY) {
            assertThat(placeOf(cell).distance(goal)).isLessThan(1e-6);
            assertThat(walked).isLessThanOrEqualTo(1.15 * roomyWay);
        } else if (level.shortestWay(from.get(), goal, 0.95 * radius) == Double.POSITIVE_INFINITY) {
            assertThat(walked).isZero();
            assertThat(cell.activity()).isEqualTo(Activity.IDLE);
        }
    }

    @ParameterizedTest
    @EnumSource(Physics.class)
    void twoHundredCellsPassAGapThreeCellsWide(Physics physics) {
        Scenario scenario = ageless(Scenario.builder(1000, 600))
                .physics(physics)
                .walls(Wall.rectangle(480, 0, 40, 285), Wall.rectangle(480, 315, 40, 285))
                .colony(Colony.named("red").cells(Cell.at(250, 200).count(200)))
                .build();
        World world = playedBy(IDLE, scenario).build();
        world.submit(Selection.rectangle(0, 0, 480, 600).moveTo(850, 450));
        while (world.cells().stream().anyMatch(cell -> cell.x() < 520) && world.seconds() < 90) {
            step(world, 20);
        }
        System.out.println(physics + ": all were through after " + world.seconds() + " s");
        assertThat(world.cells()).hasSize(200).allMatch(cell -> cell.x() > 520);
    }

    @Property(tries = 100, seed = "22")
    void sightAndWallsAgreeWithIndependentGeometry(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Level level = randomLevel(random);
        AtomicReference<World> holder = new AtomicReference<>();
        Policy checker = (cell, next) -> {
            Point2D place = new Point2D.Double(cell.x(), cell.y());
            List<Long> visible = holder.get().cells().stream()
                    .filter(other ->
                            !other.colony().name().equals(cell.colony()) && level.isClear(place, placeOf(other), 0))
                    .sorted(Comparator.comparingDouble(other -> place.distance(placeOf(other))))
                    .map(Cell::id)
                    .toList();
            assertThat(cell.enemiesWithin(1e4).stream().map(Seen::id).toList()).isEqualTo(visible);
            assertThat(Optional.ofNullable(cell.nearestEnemy()).map(Seen::id))
                    .isEqualTo(visible.stream().findFirst());
            double free = cell.wallDistance(3, 4);
            assertThat(level.isClear(
                            place,
                            new Point2D.Double(cell.x() + 0.6 * (free - 0.01), cell.y() + 0.8 * (free - 0.01)),
                            0))
                    .isTrue();
            Point2D beyond = new Point2D.Double(cell.x() + 0.6 * (free + 0.01), cell.y() + 0.8 * (free + 0.01));
            assertThat(!level.isClear(place, beyond, 0) || Math.max(beyond.getX(), beyond.getY()) > level.side())
                    .isTrue();
        };
        World world = playedBy(
                        checker,
                        level.scenario()
                                .seed(seed)
                                .trait(Trait.ENEMY_SIGHT, 1e4)
                                .trait(Trait.RADIUS, 1)
                                .colony(Colony.named("a").cells(Cell.scattered(20)))
                                .colony(Colony.named("b").cells(Cell.scattered(20)))
                                .build())
                .build();
        holder.set(world);
        step(world, 20);
        for (int probe = 0; probe < 200; probe++) {
            double x = random.nextDouble(level.side());
            double y = random.nextDouble(level.side());
            assertThat(world.terrain().isWall(x, y)).isEqualTo(level.contains(x, y));
        }
    }

    @Property(tries = 25, seed = "24")
    void onACrowdedMapTheNearestEnemyIsTheFirstOfThoseInView(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<String> rows = randomRows(random, 90, 50, random.nextDouble(0.02, 0.3));
        AtomicInteger found = new AtomicInteger();
        Policy checker = (cell, next) -> {
            Optional<Long> first =
                    cell.enemiesWithin(1e6).stream().map(Seen::id).findFirst();
            assertThat(Optional.ofNullable(cell.nearestEnemy()).map(Seen::id)).isEqualTo(first);
            first.ifPresent(id -> found.incrementAndGet());
            ERRATIC.decide(cell, next);
            if (first.isPresent() && cell.id() % 2 == 0) {
                // Its target is the hint of its next search, and often a bad one.
                List<SeenCell> enemies = cell.enemiesWithin(1e6);
                next.attack(enemies.get((int) (cell.random() * enemies.size())));
            }
        };
        // Blue stands on the corners, edges and centres of tiles, where lines graze walls and distances tie.
        World world = playedBy(
                        checker,
                        Scenario.builder(TileMap.of(20, rows))
                                .seed(seed)
                                .trait(Trait.ENEMY_SIGHT, random.nextInt(100, 619))
                                .trait(Trait.FEED_COOLDOWN, 0)
                                .trait(Trait.ATTACK_COOLDOWN, 0)
                                .colony(Colony.named("red").cells(Cell.scattered(random.nextInt(5, 300))))
                                .colony(Colony.named("blue"))
                                .colony(Colony.named("green"))
                                .build())
                .build();
        Stream.generate(() -> new Point2D.Double(10 * random.nextInt(181), 10 * random.nextInt(101)))
                .filter(point -> !world.terrain().isWall(point.x, point.y))
                .limit(300)
                .forEach(point -> world.addCell(random.nextInt(8) == 0 ? "green" : "blue", point.x, point.y));
        step(world, 4);
        assertThat(found.get()).isPositive();
    }

    @Property(tries = 4, seed = "25")
    void thousandsOfCellsSeeAFewEnemiesAtTheEdgeOfTheirSight(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        AtomicInteger farOff = new AtomicInteger();
        Policy checker = (cell, next) -> {
            Optional<SeenCell> first = cell.enemiesWithin(1e6).stream().findFirst();
            first.filter(enemy -> enemy.distance() > 560).ifPresent(enemy -> farOff.incrementAndGet());
            assertThat(Optional.ofNullable(cell.nearestEnemy()).map(Seen::id)).isEqualTo(first.map(Seen::id));
            ERRATIC.decide(cell, next);
        };
        World world = playedBy(
                        checker,
                        Scenario.builder(TileMap.of(20, randomRows(random, 150, 150, 0.005)))
                                .seed(seed)
                                .trait(Trait.ENEMY_SIGHT, 619)
                                .trait(Trait.FEED_COOLDOWN, 0)
                                .trait(Trait.ATTACK_COOLDOWN, 0)
                                .colony(Colony.named("red").cells(Cell.scattered(4000)))
                                .colony(Colony.named("blue").cells(Cell.scattered(6)))
                                .build())
                .build();
        step(world, 3);
        assertThat(farOff.get()).isGreaterThan(100);
    }

    private static List<String> randomRows(SplittableRandom random, int columns, int rows, double shareOfWalls) {
        return Stream.generate(() -> Stream.generate(() -> random.nextDouble() < shareOfWalls ? "#" : ".")
                        .limit(columns)
                        .collect(Collectors.joining()))
                .limit(rows)
                .toList();
    }

    @Test
    void nothingIsStruckOrEatenThroughAWall() {
        Policy greedy = (cell, next) -> {
            next.attack(2);
            EATER.decide(cell, next);
        };
        World world = divided(greedy, IDLE, Colony.named("red").trait(Trait.ATTACK_RANGE, 50))
                .build();
        Cell cell = world.addCell("red", 494, 500);
        Cell enemy = world.addCell("blue", 506, 500);
        world.addFood(Food.at(510, 500));
        step(world, 100);
        assertThat(List.of(enemy.health(), world.foodLeft())).containsExactly(40.0, 100.0);
        assertThat(cell.seat()).isEmpty();
        assertThat(cell.sees(enemy)).isFalse();
    }

    @Test
    void aCellThatWalksBehindAWallLosesItsSeatBeforeItCanEat() {
        Policy hider = (cell, next) -> {
            next.walkTo(540, 500, 0);
            EATER.decide(cell, next);
        };
        World world = playedBy(
                        hider,
                        Scenario.builder(1000, 1000)
                                .walls(Wall.rectangle(515, 480, 5, 40))
                                .colony(Colony.named("red").cells(Cell.at(500, 500)))
                                .food(Food.at(500, 500))
                                .build())
                .build();
        step(world, 100);
        assertThat(world.cells())
                .singleElement()
                .matches(cell ->
                        cell.x() == 540 && cell.meals() == 0 && cell.seat().isEmpty());
    }

    @Test
    void foodIsSensedThroughWallsButOnlyABaseInReachIsTheNearest() {
        List<Long> seen = new ArrayList<>();
        World world = divided(
                        (cell, next) -> seen.addAll(List.of(
                                cell.nearestFreeBase().id(),
                                cell.basesWithin(600).get(0).id())),
                        IDLE,
                        Colony.named("red"))
                .build();
        Food behind = world.addFood(Food.at(520, 500));
        Food reachable = world.addFood(Food.at(100, 500));
        Cell cell = world.addCell("red", 480, 500);
        world.recordEvents(true);
        world.submit(Selection.ids(cell.id()).feedAt(behind.id()));
        step(world, 20);
        assertThat(seen).containsExactly(reachable.id(), behind.id());
        assertThat(world.takeEvents()).extracting(Event::reason).containsExactly(Optional.of("there is no way there"));
    }

    @ParameterizedTest
    @EnumSource(Physics.class)
    void aFlyerCrossesWallsAndMayStartOverOne(Physics physics) {
        World world = divided(
                        walkingTo(900, 500),
                        IDLE,
                        Colony.named("red")
                                .trait(Trait.FLIGHT, 1)
                                .cells(Cell.at(400, 500).count(4)))
                .physics(physics)
                .build();
        world.addCell("red", 500, 100);
        assertThatThrownBy(() -> world.addCell("blue", 500, 100)).hasMessageContaining("inside a wall");
        step(world, 250);
        assertThat(world.cells()).allMatch(cell -> cell.x() > 850);
    }

    @Test
    void aFlyerDoesNotArriveAtABaseWhileItIsStillOverAWall() {
        Policy feeder = (cell, next) -> {
            next.walkTo(cell.nearestBase(), 70);
            EATER.decide(cell, next);
        };
        World world = playedBy(
                        feeder,
                        Scenario.builder(500, 500)
                                .walls(Wall.rectangle(200, 0, 200, 500))
                                .trait(Trait.FLIGHT, 1)
                                .colony(Colony.named("red").cells(Cell.at(300, 200)))
                                .food(Food.at(150, 200))
                                .build())
                .build();
        step(world, 100);
        assertThat(world.colony("red").meals()).isEqualTo(1);
    }

    /** The time limit only catches a ray for every pair, which here would take an hour. */
    @Test
    @Timeout(120)
    void twoArmiesWithAWallBetweenDoNotLookAtEachOtherPairByPair() {
        World world = playedBy(
                        FIGHTER,
                        Scenario.builder(3000, 3000)
                                .walls(Wall.rectangle(1490, -10, 20, 3020))
                                .trait(Trait.ENEMY_SIGHT, 5000)
                                .colony(Colony.named("red")
                                        .cells(Cell.at(750, 1500).count(5000)))
                                .colony(Colony.named("blue").mirrorOf("red"))
                                .build())
                .build();
        step(world, 120);
        assertThat(world.cells()).allMatch(cell -> cell.activity() == Activity.IDLE);
    }

    @Test
    void aLargeCellGoesRoundAGapThatASmallOneTakes() {
        Scenario scenario = Scenario.builder(600, 600)
                .walls(Wall.rectangle(290, 0, 20, 90), Wall.rectangle(290, 110, 20, 340))
                .colony(Colony.named("small"))
                .colony(Colony.named("large").trait(Trait.RADIUS, 12))
                .build();
        for (String colony : List.of("small", "large")) {
            World world = playedBy(walkingTo(500, 100), scenario).build();
            Cell cell = world.addCell(colony, 100, 100);
            double farthest = 0;
            while (cell.x() < 500) {
                world.step();
                farthest = Math.max(farthest, cell.y());
            }
            assertThat(farthest > 450).as(colony).isEqualTo(colony.equals("large"));
        }
    }

    private static Cell acrossThe(Tile tile, String middleRow, String otherRows, int ticks) {
        TileMap map = TileMap.of(50, List.of(otherRows, middleRow, otherRows)).legend('x', tile);
        World world = playedBy(
                        walkingTo(425, 75),
                        Scenario.builder(map).colony(Colony.named("red")).build())
                .build();
        Cell cell = world.addCell("red", 25, 75);
        step(world, 19 + ticks);
        return cell;
    }

    @Test
    void groundSlowsAndHarms() {
        assertThat(acrossThe(Tile.ground().speed(0.5), "xxxxxxxxx", "#########", 10)
                        .x())
                .isCloseTo(25 + 17.5, within(1e-9));
        assertThat(acrossThe(Tile.ground().damage(4), "xxxxxxxxx", "#########", 21)
                        .health())
                .isEqualTo(32);
    }

    @Test
    void aPathAvoidsCostlyGroundOnlyWhereThatPays() {
        assertThat(acrossThe(Tile.ground().speed(0.2), "..xxxxx..", ".........", 125)
                        .x())
                .isEqualTo(425);
        assertThat(acrossThe(Tile.ground().damage(20), "..xxxxx..", ".........", 125)
                        .health())
                .isEqualTo(40);
        assertThat(acrossThe(Tile.ground().speed(0.99), "....x....", ".........", 57)
                        .y())
                .isEqualTo(75);
    }

    @Test
    void aSmallWallInTheLargestWorldIsWalkedRound() {
        Scenario scenario = Scenario.builder(1e6, 1e6)
                .walls(Wall.rectangle(700_000, 699_900, 10, 200))
                .colony(Colony.named("red"))
                .build();
        World world = playedBy(walkingTo(700_300, 700_000), scenario).build();
        Cell cell = world.addCell("red", 699_700, 700_000);
        step(world, 20 + (int) (1.15 * 640 / 3.5));
        assertThat(cell.x()).isEqualTo(700_300);
    }

    @Property(tries = 25, seed = "23")
    void aWorldWithColdCachesGoesOnAsOneWithWarmOnes(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Scenario scenario = randomLevel(random)
                .scenario()
                .seed(seed)
                .maxCells(80)
                .trait(Trait.RADIUS, 1.5)
                .physics(random.nextInt(4) == 0 ? Physics.RIGID : Physics.FAST)
                .colony(Colony.named("a").cells(Cell.scattered(10)))
                .colony(Colony.named("b").cells(Cell.scattered(10)))
                .food(Food.scattered(4))
                .build();
        World warm = playedBy(MINDFUL, scenario).build();
        step(warm, 70);
        World cold = Snapshot.fromBytes(warm.snapshot().toBytes()).restore(allPlay(MINDFUL, scenario));
        step(warm, 80);
        step(cold, 80);
        assertThat(cold.hash()).isEqualTo(warm.hash());
    }
}

package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.Fixtures.walkingTo;
import static org.cellcolony.Fixtures.worstOverlap;
import static org.cellcolony.Walks.addHolder;
import static org.cellcolony.Walks.addWalker;
import static org.cellcolony.Walks.distance;
import static org.cellcolony.Walks.finishMoves;
import static org.cellcolony.Walks.world;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.cellcolony.order.Selection;
import org.cellcolony.rules.Physics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Many cells with one goal, in the open and in narrow places. */
class CrowdTest {
    private static World thirtyCells(Physics physics) {
        World world = world(Scenario.builder(1000, 1000), physics);
        IntStream.range(0, 30)
                .forEach(at -> world.addCell("red", 200 + 10 * (at % 6), 200 + 10 * Math.floorDiv(at, 6)));
        return world;
    }

    /** A corridor along y = 100, from the left border to x = 600. */
    private static ScenarioBuilder corridor(double width, double worldWidth) {
        double side = 100 - width / 2;
        return Scenario.builder(worldWidth, 200)
                .walls(Wall.rectangle(0, 0, 600, side), Wall.rectangle(0, 200 - side, 600, side));
    }

    private static void fill(World corridor, double width) {
        SplittableRandom random = new SplittableRandom(1);
        IntStream.range(0, 30)
                .forEach(
                        at -> corridor.addCell("red", 10 + 12 * at, 100 + (width - 10) * random.nextDouble(-0.5, 0.5)));
    }

    @ParameterizedTest
    @EnumSource(Physics.class)
    void separateOrdersToOnePointEndAsOneOrderForTheGroupDoes(Physics physics) {
        World group = thirtyCells(physics);
        group.submit(Selection.rectangle(0, 0, 1000, 1000).moveTo(700, 700));
        World each = thirtyCells(physics);
        each.cells().forEach(cell -> each.submit(Selection.ids(cell.id()).moveTo(700, 700)));

        assertThat(finishMoves(each, 15)).isEqualTo(finishMoves(group, 15));
        assertThat(each.hash()).isEqualTo(group.hash());
    }

    @Test
    void anotherColonysOrderToThePointDoesNotMakeAGroupOfALoneCell() {
        World world = world(
                Scenario.builder(2000, 2000)
                        .colony(Colony.named("blue").cells(Cell.at(1800, 1800).count(200))),
                Physics.FAST);
        Cell lone = addWalker(world, 100, 100, 300, 300);
        world.submit(Selection.rectangle(1000, 1000, 2000, 2000).moveTo(300, 300));

        world.advance(5);

        assertThat(distance(lone, 300, 300)).isLessThanOrEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource({"FAST, 700", "RIGID, 700", "FAST, 1000", "RIGID, 1000"})
    void ordersOfDifferentTicksToOnePointAllEndNearIt(Physics physics, double goal) {
        World world = thirtyCells(physics);
        world.cells()
                .forEach(cell ->
                        world.submit(Selection.ids(cell.id()).moveTo(goal, goal).atTick(cell.id())));
        world.advance(2);

        finishMoves(world, 30);

        assertThat(world.cells()).allMatch(cell -> distance(cell, goal, goal) < 100);
    }

    @ParameterizedTest
    @CsvSource({
        "FAST, 13, 0.05, 595", "FAST, 13, 0.05, 500", "FAST, 10.5, 0.2, 595", "FAST, 18, 0.05, 595",
        "RIGID, 13, 0.05, 595", "RIGID, 13, 0.05, 500", "RIGID, 10.5, 0.2, 595", "RIGID, 18, 0.05, 595"
    })
    void aQueueInACorridorKeepsItsSpacingAndStandsStill(
            Physics physics, double width, double tickSeconds, double goal) {
        World world = world(corridor(width, 600).tickSeconds(tickSeconds), physics, walkingTo(goal, 100));
        fill(world, width);
        world.advance(20);

        for (int tick = 0; tick < 20; tick++) {
            List<Cell> before = world.fork().cells();
            world.step();
            assertThat(worstOverlap(world)).isLessThan(0.15);
            assertThat(before)
                    .allMatch(cell ->
                            Fixtures.distance(cell, world.cell(cell.id()).orElseThrow()) < 0.3);
        }
        assertThat(world.cells()).anyMatch(cell -> distance(cell, goal, 100) < 5);
    }

    @ParameterizedTest
    @EnumSource(Physics.class)
    void anOrderIntoADeadEndEndsWithAQueue(Physics physics) {
        World world = world(corridor(13, 600), physics);
        fill(world, 13);
        world.submit(Selection.rectangle(0, 0, 600, 200).moveTo(595, 100));

        finishMoves(world, 20);
        world.advance(10);

        assertThat(worstOverlap(world)).isLessThan(0.05);
        assertThat(world.cells()).allMatch(cell -> cell.x() > 290);
    }

    @ParameterizedTest
    @EnumSource(Physics.class)
    void aWalkerMakesItsWayThroughIdleCellsInACorridor(Physics physics) {
        World world = world(corridor(30, 900), physics, (cell, next) -> {
            if (cell.id() == 1) {
                next.walkTo(850, 100, 0);
            }
        });
        Cell walker = world.addCell("red", 20, 100);
        IntStream.range(0, 30).forEach(at -> world.addCell("red", 200 + 10 * Math.floorDiv(at, 3), 90 + 10 * (at % 3)));

        world.advance(40);

        assertThat(walker.x()).isEqualTo(850);
    }

    @ParameterizedTest
    @EnumSource(Physics.class)
    void cellsThatHaveEatenInACorridorArePushedOnByTheRest(Physics physics) {
        World world = world(corridor(13, 900), physics);
        Food base = world.addFood(Food.at(400, 100).radius(30));
        IntStream.range(0, 15).forEach(at -> world.addCell("red", 150 + 12 * at, 100));
        world.submit(Selection.rectangle(0, 0, 600, 200).feedAt(base.id()));

        world.advance(60);

        assertThat(world.cells()).allMatch(cell -> cell.meals() == 1);
    }

    /** A wall from x = 380 to 420, with a gap at y = 300. */
    private static ScenarioBuilder wallWithAGap(double width) {
        double side = 300 - width / 2;
        return Scenario.builder(800, 600)
                .walls(Wall.rectangle(380, 0, 40, side), Wall.rectangle(380, 600 - side, 40, side));
    }

    @ParameterizedTest
    @CsvSource({"FAST, 13, 440", "FAST, 13, 480", "RIGID, 13, 480", "RIGID, 20, 440"})
    void aGroupThatIsSentJustBeyondADoorDoesNotPlugIt(Physics physics, double width, double goal) {
        sendThroughADoor(physics, width, goal, 240);
    }

    /** Whether the queue ever stands for a tick, which must not make its last cells give up, depends on the start. */
    @Test
    void aGroupPassesADoorFromAnyStart() {
        IntStream.range(1, 12).forEach(start -> sendThroughADoor(Physics.FAST, 13, 440, 240 + 0.37 * start));
    }

    private static void sendThroughADoor(Physics physics, double width, double goal, double left) {
        World world = world(wallWithAGap(width), physics);
        IntStream.range(0, 60)
                .forEach(at -> world.addCell("red", left + 12 * (at % 10), 260 + 12 * Math.floorDiv(at, 10)));
        world.submit(Selection.rectangle(0, 0, 380, 600).moveTo(goal, 300));

        finishMoves(world, 60);

        assertThat(world.cells()).allMatch(cell -> cell.x() > 380 && distance(cell, goal, 300) < 70);
    }

    private static World twoCrowdsAtAGap(Physics physics, double width, int each) {
        World world = world(wallWithAGap(width), physics);
        for (int at = 0; at < each; at++) {
            addWalker(world, 340 - 12 * (at % 20), 200 + 12 * Math.floorDiv(at, 20), 650, 400);
            addWalker(world, 460 + 12 * (at % 20), 200 + 12 * Math.floorDiv(at, 20), 150, 400);
        }
        return world;
    }

    @ParameterizedTest
    @CsvSource({"FAST, 11", "RIGID, 11", "FAST, 30", "RIGID, 30"})
    void twoCrowdsChangeSidesThroughOneGap(Physics physics, double width) {
        World world = twoCrowdsAtAGap(physics, width, 25);

        finishMoves(world, 30);

        assertThat(world.cells()).allMatch(cell -> distance(cell, cell.id() % 2 == 1 ? 650 : 150, 400) < 70);
    }

    @ParameterizedTest
    @EnumSource(Physics.class)
    void aJamWithHoldersGoesOnTheSameOnOtherThreadsAfterARestore(Physics physics) {
        World world = twoCrowdsAtAGap(physics, 30, 300);
        addHolder(world, 400, 300);
        addHolder(world, 370, 290);
        world.advance(1.5);
        World restored = Snapshot.fromBytes(world.snapshot().toBytes()).restore(Map.of("red", Fixtures.IDLE), 3);

        world.advance(1.5);
        restored.advance(1.5);

        assertThat(restored.hash()).isEqualTo(world.hash());
    }
}

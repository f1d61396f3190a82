package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.cellcolony.Fixtures.FIGHTER;
import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.arena;
import static org.cellcolony.Fixtures.distance;
import static org.cellcolony.Fixtures.step;
import static org.cellcolony.Fixtures.walkingTo;
import static org.cellcolony.Fixtures.worstOverlap;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.error.SimulationException;
import org.cellcolony.rules.Physics;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CollisionTest {
    @ParameterizedTest
    @CsvSource({"FAST, 70", "RIGID, 70", "FAST, 4000", "RIGID, 4000"})
    void aCellWalksAtItsSpeedAndStopsOnItsGoal(Physics physics, double speed) {
        World world = arena(walkingTo(801, 500), IDLE)
                .physics(physics)
                .trait(Trait.SPEED, speed)
                .build();
        Cell cell = world.addCell("red", 100, 500);
        world.addCell("blue", 100, 512);
        step(world, 20);
        assertThat(cell.x()).isCloseTo(100 + speed * 0.05, within(0.01));
        step(world, 250);
        assertThat(cell.x()).isCloseTo(801, within(0.01));
    }

    @ParameterizedTest
    @EnumSource(Physics.class)
    void theBorderHoldsACrowdThatPressesOnIt(Physics physics) {
        World world = World.builder(300, 300)
                .physics(physics)
                .colony(Colony.named("red").cells(Cell.at(50, 50).count(40)), walkingTo(-100, -100))
                .build();
        step(world, 100);
        assertThat(world.cells()).allMatch(cell -> cell.x() >= 5 && cell.y() >= 5 && cell.x() < 100 && cell.y() < 100);
    }

    @ParameterizedTest
    @CsvSource({"FAST, 50", "RIGID, 50", "FAST, 20000", "RIGID, 20000"})
    void theLighterCellGivesWay(Physics physics, double radius) {
        World world = World.builder(1e6, 1e6)
                .physics(physics)
                .colony(Colony.named("big").trait(Trait.RADIUS, radius), IDLE)
                .colony("small", IDLE)
                .build();
        Cell big = world.addCell("big", 900_000, 900_000);
        Cell small = world.addCell("small", 900_000 + radius, 900_000);
        step(world, 100);
        assertThat(big.x()).isCloseTo(900_000, within(0.1));
        assertThat(distance(big, small)).isCloseTo(radius + 5, withinPercentage(0.5));
    }

    @Property(tries = 30, seed = "1")
    void aCrowdAtRestStopsOverlapping(@ForAll long seed, @ForAll Physics physics) {
        SplittableRandom random = new SplittableRandom(seed);
        WorldBuilder builder =
                World.builder(1500, 1500).seed(seed).physics(physics).trait(Trait.STARVE_AFTER, 100);
        CellSpec heap = Cell.at(random.nextInt(3) * 750, 750)
                .count(random.nextInt(1, 25))
                .spread(random.nextInt(3) * 10);
        builder.colony(Colony.named("a").cells(heap), IDLE);
        builder.colony(
                Colony.named("b").trait(Trait.RADIUS, random.nextDouble(2, 20)).cells(heap), IDLE);
        World world = builder.build();
        // Heavy cells give way slowly to light ones, so the worst heaps need most of a minute.
        int population = world.population();
        while (worstOverlap(world) >= 0.008 && world.seconds() < 90) {
            step(world, 20);
        }
        for (int check = 0; check < 3; check++) {
            step(world, 20);
            assertThat(worstOverlap(world)).isLessThan(0.01);
        }
        assertThat(world.population()).isEqualTo(population);
    }

    @Test
    void fastAndRigidSettleAPileToAboutTheSameSize() {
        assertThat(settledRadius(Physics.FAST)).isCloseTo(settledRadius(Physics.RIGID), withinPercentage(15));
    }

    private static double settledRadius(Physics physics) {
        World world = World.builder(1000, 1000)
                .physics(physics)
                .colony(Colony.named("red").cells(Cell.at(500, 500).count(90).spread(25)), IDLE)
                .build();
        step(world, 300);
        return world.cells().stream()
                .mapToDouble(cell -> Math.hypot(cell.x() - 500, cell.y() - 500))
                .average()
                .orElseThrow();
    }

    /** The time limit only catches work by the pair, which here would take hours. */
    @Test
    @Timeout(120)
    void aHundredThousandCellsOnOnePointFightAndPart() {
        CellSpec pile = Cell.at(5000, 5000).count(50_000).spread(0);
        World world = World.builder(10_000, 10_000)
                .trait(Trait.FEED_COOLDOWN, 0)
                .trait(Trait.ATTACK_COOLDOWN, 0)
                .colony(Colony.named("red").cells(pile), FIGHTER)
                .colony(Colony.named("blue").cells(pile), FIGHTER)
                .build();
        step(world, 3);
        assertThat(world.cellsAt(5000, 5000).size()).isLessThan(50_000);
        assertThat(world.colony("red").killed()).isPositive();
    }

    @Test
    void rigidRefusesADeepPileAtTheStartAndLater() {
        ColonySpec piled =
                Colony.named("red").cells(Cell.at(500, 500).count(1000).spread(0));
        assertThatThrownBy(World.builder(1000, 1000).physics(Physics.RIGID).colony(piled, IDLE)::build)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("limit of 100");

        World world = arena(IDLE, IDLE).physics(Physics.RIGID).build();
        IntStream.range(0, 102).forEach(index -> world.addCell("red", 500, 500));
        assertThatThrownBy(world::step).isInstanceOf(SimulationException.class).hasMessageContaining("limit of 100");
    }
}

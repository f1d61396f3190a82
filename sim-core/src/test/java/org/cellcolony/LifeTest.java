package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.cellcolony.Fixtures.EATER;
import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.arena;
import static org.cellcolony.Fixtures.distance;
import static org.cellcolony.Fixtures.playedBy;
import static org.cellcolony.Fixtures.step;
import static org.cellcolony.Fixtures.walkingTo;

import java.util.List;
import java.util.stream.IntStream;
import org.cellcolony.rules.StopReason;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.api.Test;

class LifeTest {
    @Test
    void anUnfedCellIsHungryPastTenSecondsAndDiesAtTwentyPointZeroFive() {
        World world = arena(IDLE, IDLE).build();
        Cell cell = world.addCell("red", 500, 500);
        step(world, 200);
        assertThat(cell.isHungry()).isFalse();
        world.step();
        assertThat(cell.isHungry()).isTrue();
        assertThat(world.run()).isEqualTo(StopReason.EXTINCTION);
        assertThat(world.seconds()).isEqualTo(20.05);
        assertThat(world.colony("red").starved()).isEqualTo(1);
        assertThat(world.winner()).contains(world.colony("red"));
    }

    @Test
    void aCellDiesWhenOlderThanItsLifetime() {
        World world = arena(IDLE, IDLE).trait(Trait.LIFETIME, 5).build();
        world.addCell("red", 500, 500);
        world.run();
        assertThat(world.seconds()).isEqualTo(5.05);
        assertThat(world.colony("red").aged()).isEqualTo(1);
    }

    @Test
    void aNewbornRestsBeforeItWalks() {
        World world = arena(walkingTo(900, 500), IDLE).build();
        Cell cell = world.addCell("red", 500, 500);
        step(world, 19);
        assertThat(cell.x()).isEqualTo(500);
        world.step();
        assertThat(cell.x()).isEqualTo(503.5);
    }

    @Test
    void aCellSplitsIntoTwoNewbornsOneSecondAfterItsThirdMeal() {
        World world = arena(EATER, IDLE).build();
        Cell parent = world.addCell("red", 500, 500);
        world.addFood(Food.at(500, 500));
        step(world, 3 * 61 + 19);
        assertThat(parent.meals()).isEqualTo(3);
        world.step();

        assertThat(parent.isAlive()).isFalse();
        List<Cell> daughters = world.cells();
        assertThat(daughters).hasSize(2).allSatisfy(daughter -> {
            assertThat(daughter.parentId()).hasValue(parent.id());
            assertThat(daughter.health()).isEqualTo(40);
            assertThat(daughter.meals()).isZero();
            assertThat(daughter.isResting()).isTrue();
        });
        assertThat(distance(daughters.get(0), daughters.get(1))).isCloseTo(10, within(1e-9));
        assertThat(world.colony("red").births()).isEqualTo(2);
        assertThat(world.colony("red").splits()).isEqualTo(1);
    }

    @Test
    void newbornsGetIdsInTheOrderOfTheirParents() {
        World world = arena(EATER, IDLE).build();
        world.addFood(Food.at(500, 500));
        Cell first = world.addCell("red", 100, 100);
        IntStream.range(0, 6).forEach(index -> world.addCell("red", 560 - 20 * index, 500));
        world.remove(first);
        step(world, 203);
        assertThat(world.cells().stream()
                        .map(cell -> cell.parentId().orElseThrow())
                        .toList())
                .hasSize(12)
                .isSorted();
    }

    @Test
    void growthPastMaxCellsStopsTheRunAtTheLimit() {
        Scenario scenario = Scenario.builder(500, 500)
                .maxCells(5)
                .colony(Colony.named("red").cells(Cell.at(250, 250).count(3)))
                .food(Food.at(250, 250))
                .build();
        World world = playedBy(EATER, scenario).build();
        assertThat(world.run()).isEqualTo(StopReason.MAX_CELLS);
        assertThat(world.population()).isEqualTo(5);
        assertThatThrownBy(() -> world.addCell("red", 1, 1)).hasMessageContaining("world.maxCells");
    }
}

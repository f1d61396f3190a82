package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.Fixtures.EATER;
import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.arena;
import static org.cellcolony.Fixtures.step;
import static org.cellcolony.Fixtures.walkingTo;

import java.util.List;
import java.util.stream.IntStream;
import org.cellcolony.policy.Policy;
import org.junit.jupiter.api.Test;

class FeedingTest {
    @Test
    void aCellTakesTheNearestBaseThatCoversItAndHasASeat() {
        World world = arena(IDLE, IDLE).build();
        world.addFood(Food.at(500, 510).seats(0));
        world.addFood(Food.at(500, 520).radius(19));
        world.addFood(Food.at(500, 525).amount(0.5).regrowth(0.01));
        Food nearest = world.addFood(Food.at(500, 530));
        world.addFood(Food.at(500, 540));
        Cell cell = world.addCell("red", 500, 500);
        world.step();
        assertThat(cell.seat()).contains(nearest);
    }

    @Test
    void theCellUnfedForLongestGetsTheSeatAndTheOtherItsSecondChoice() {
        World world = arena(IDLE, IDLE).build();
        Cell older = world.addCell("blue", 480, 500);
        world.step();
        Cell younger = world.addCell("red", 500, 500);
        Food near = world.addFood(Food.at(500, 500).seats(1));
        Food far = world.addFood(Food.at(550, 500).seats(1));
        world.step();
        assertThat(older.seat()).contains(near);
        assertThat(younger.seat()).contains(far);
    }

    @Test
    void theCellUnfedForLongestGetsTheLastUnitAndTheBaseDisappears() {
        Policy eatAtFiveSeconds = (cell, next) -> {
            if (cell.tick() == 100) {
                next.eat();
            }
        };
        World world = arena(eatAtFiveSeconds, eatAtFiveSeconds).build();
        Food food = world.addFood(Food.at(500, 500).amount(1));
        Cell older = world.addCell("blue", 480, 500);
        world.step();
        Cell younger = world.addCell("red", 500, 500);
        step(world, 99);
        assertThat(List.of(older.meals(), younger.meals())).containsExactly(1, 0);
        world.step();
        assertThat(food.isAlive()).isFalse();
        assertThat(older.seat()).isEmpty();
    }

    @Test
    void aCellGivesUpItsSeatOnceItsCentreHasLeft() {
        World world = arena(walkingTo(900, 500), IDLE).build();
        Food food = world.addFood(Food.at(500, 500).radius(7));
        Cell cell = world.addCell("red", 500, 500);
        step(world, 22);
        assertThat(cell.seat()).contains(food);
        world.step();
        assertThat(food.seatsTaken()).isZero();
    }

    @Test
    void aRegrowingBaseOutlivesItsLastUnitAndRefillsExactly() {
        World world = arena(EATER, IDLE).build();
        Food food = world.addFood(Food.at(500, 500).amount(1).regrowth(2));
        Cell cell = world.addCell("red", 500, 500);
        step(world, 61 + 9);
        assertThat(food.amount()).isEqualTo(0.9);
        assertThat(cell.seat()).isEmpty();
        step(world, 5);
        assertThat(food.amount()).isEqualTo(1);
        assertThat(cell.seat()).contains(food);
    }

    @Test
    void seatsSurviveTheRemovalOfOtherBases() {
        World world = arena(IDLE, IDLE).build();
        List<Food> others = IntStream.range(0, 5)
                .mapToObj(index -> world.addFood(Food.at(100, 100)))
                .toList();
        Food kept = world.addFood(Food.at(800, 800));
        Cell seated = world.addCell("red", 800, 800);
        Cell evicted = world.addCell("red", 100, 100);
        world.step();
        others.forEach(world::remove);
        assertThat(evicted.seat()).isEmpty();
        world.step();
        assertThat(seated.seat()).contains(kept);
        assertThat(world.food()).containsExactly(kept);
    }
}

package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.Fixtures.FIGHTER;
import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.arena;
import static org.cellcolony.Fixtures.step;

import java.util.stream.Stream;
import org.cellcolony.policy.Policy;
import org.cellcolony.rules.Activity;
import org.cellcolony.rules.Physics;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class FightingTest {
    @ParameterizedTest
    @EnumSource(Physics.class)
    void twoCellsKillEachOtherWithFourBlows(Physics physics) {
        World world = arena(FIGHTER, FIGHTER).physics(physics).build();
        world.addCell("red", 400, 500);
        world.addCell("blue", 600, 500);
        world.run();
        assertThat(world.seconds()).isEqualTo(5.4);
        assertThat(world.colonies()).extracting(Colony::killed).containsExactly(1L, 1L);
        assertThat(world.winner()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"514, 30", "514.01, 40"})
    void rangeIsTheGapBetweenTheRims(double enemyX, double health) {
        World world = arena(FIGHTER, IDLE).trait(Trait.SPEED, 0).build();
        world.addCell("red", 500, 500);
        Cell enemy = world.addCell("blue", enemyX, 500);
        step(world, 20);
        assertThat(enemy.health()).isEqualTo(health);
    }

    @ParameterizedTest
    @CsvSource({"FAST, 70", "RIGID, 70", "FAST, 5000", "RIGID, 5000"})
    void cellsOfAnySpeedMeetEvenWithNoRange(Physics physics, double speed) {
        World world = arena(FIGHTER, FIGHTER)
                .physics(physics)
                .trait(Trait.SPEED, speed)
                .trait(Trait.ATTACK_RANGE, 0)
                .build();
        world.addCell("red", 400, 500);
        world.addCell("blue", 601, 533);
        world.run();
        assertThat(world.colonies()).extracting(Colony::killed).containsExactly(1L, 1L);
    }

    @Test
    void anAttackLapsesUncountedWhenItsTargetIsGone() {
        World world = arena(FIGHTER, IDLE).build();
        Cell attacker = world.addCell("red", 100, 500);
        Cell target = world.addCell("blue", 600, 500);
        step(world, 25);
        assertThat(attacker.activity()).isEqualTo(Activity.ATTACK);
        world.remove(target);
        world.step();
        assertThat(attacker.activity()).isEqualTo(Activity.IDLE);
        assertThat(world.colony("red").impossibleIntentions()).isZero();
    }

    static Stream<Policy> impossible() {
        return Stream.of(
                (cell, next) -> next.eat(),
                (cell, next) -> next.patrol(),
                (cell, next) -> next.attack(cell.nearestAlly()),
                (cell, next) -> next.attack(cell.id()),
                (cell, next) -> next.attack(3),
                (cell, next) -> next.attack(999),
                (cell, next) -> next.walkTo(Double.NaN, 0, 0),
                (cell, next) -> next.walkTo(0, Double.POSITIVE_INFINITY, 0),
                (cell, next) -> next.walkTo(5, 5, -1));
    }

    @ParameterizedTest
    @MethodSource("impossible")
    void anImpossibleIntentionLeavesTheCellIdleAndIsCounted(Policy policy) {
        World world = arena(policy, IDLE).build();
        Cell cell = world.addCell("red", 100, 100);
        world.addCell("red", 120, 100);
        world.addCell("blue", 900, 900);
        step(world, 20);
        assertThat(cell.activity()).isEqualTo(Activity.IDLE);
        assertThat(cell.x()).isEqualTo(100);
        assertThat(world.colony("red").impossibleIntentions()).isEqualTo(2);
    }
}

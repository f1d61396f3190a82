package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.cellcolony.Fixtures.EATER;
import static org.cellcolony.Fixtures.FIGHTER;
import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.playedBy;
import static org.cellcolony.Fixtures.step;
import static org.cellcolony.Fixtures.walkingTo;

import java.util.List;
import java.util.function.UnaryOperator;
import org.cellcolony.event.Event;
import org.cellcolony.policy.Policy;
import org.cellcolony.rules.Trait;
import org.cellcolony.rules.Trigger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpeciesTest {
    /** Red and blue stand still, and can have cells of the species "a" and "b". */
    private static World ring(Policy red, Policy blue, UnaryOperator<Species> a, UnaryOperator<Species> b) {
        World world = World.builder(Scenario.builder(1000, 1000)
                        .trait(Trait.SPEED, 0)
                        .species(a.apply(Species.named("a")))
                        .species(b.apply(Species.named("b")))
                        .colony(Colony.named("red"))
                        .colony(Colony.named("blue"))
                        .build())
                .policy("red", red)
                .policy("blue", blue)
                .build();
        world.recordEvents(true);
        return world;
    }

    private static long count(World world, Event.Kind kind) {
        return world.takeEvents().stream().filter(event -> event.kind() == kind).count();
    }

    @Test
    void aSpeciesLiesOverItsColonyAndPassesToDaughters() {
        World world = playedBy(
                        EATER,
                        Scenario.builder(500, 500)
                                .trait(Trait.SPEED, 1)
                                .trait(Trait.ARMOUR, 1)
                                .trait(Trait.ATTACK_POWER, 1)
                                .species(Species.named("tank").trait(Trait.ARMOUR, 3))
                                .colony(Colony.named("red")
                                        .trait(Trait.ARMOUR, 2)
                                        .trait(Trait.SPEED, 2)
                                        .cells(Cell.at(200, 250).species("tank"), Cell.at(300, 250)))
                                .food(Food.at(250, 250))
                                .build())
                .build();
        step(world, 203);
        assertThat(world.cells())
                .extracting(cell -> cell.species().orElse("none")
                        + cell.trait(Trait.ARMOUR)
                        + cell.trait(Trait.SPEED)
                        + cell.trait(Trait.ATTACK_POWER))
                .containsExactly("tank3.02.01.0", "tank3.02.01.0", "none2.02.01.0", "none2.02.01.0");
    }

    @Test
    void anArcherSplashesEnemiesButNotFriendsAndArmourTakesOffEachBlow() {
        World world = ring(
                FIGHTER,
                IDLE,
                a -> a.trait(Trait.ATTACK_RANGE, 200).trait(Trait.SPLASH_RADIUS, 20),
                b -> b.trait(Trait.ARMOUR, 4));
        world.addCell("red", "a", 300, 500);
        world.addCell("blue", 500, 500);
        world.addCell("blue", "b", 520, 500);
        world.addCell("blue", 510, 530);
        world.addCell("red", "b", 500, 482);
        step(world, 20);
        assertThat(world.cells()).extracting(Cell::health).containsExactly(40.0, 30.0, 34.0, 40.0, 40.0);
    }

    @Test
    void regenerationStopsAtFullHealthAndRaisesNoDead() {
        World world = ring(FIGHTER, IDLE, a -> a.trait(Trait.ATTACK_POWER, 40), b -> b.trait(Trait.REGENERATION, 20));
        Cell weak = world.addCell("red", 100, 100);
        Cell mending = world.addCell("blue", "b", 111, 100);
        world.addCell("red", "a", 900, 900);
        Cell doomed = world.addCell("blue", "b", 911, 900);
        step(world, 25);
        assertThat(mending.health()).isEqualTo(35);
        assertThat(doomed.isAlive()).isFalse();
        world.remove(weak);
        step(world, 20);
        assertThat(mending.health()).isEqualTo(40);
    }

    @ParameterizedTest
    @CsvSource({"BIRTH, 1", "MEAL, 1", "STRIKE, 3", "HURT, 4", "DEATH, 1", "EVERY, 2"})
    void eachTriggerFiresWhenItShould(Trigger trigger, int times) {
        Policy eatOrFight = (cell, next) -> {
            FIGHTER.decide(cell, next);
            EATER.decide(cell, next);
        };
        Ability ability = (trigger == Trigger.EVERY ? Ability.every(1.5) : Ability.on(trigger)).leaveFood(0.5);
        World world = ring(eatOrFight, FIGHTER, a -> a.ability(ability), b -> b.trait(Trait.MAX_HEALTH, 1000));
        world.addFood(Food.at(500, 500));
        world.addCell("red", "a", 500, 500);
        world.addCell("blue", "b", 511, 500);
        world.takeEvents();
        step(world, 100);
        assertThat(count(world, Event.Kind.FOOD_ADDED)).isEqualTo(times);
    }

    @Test
    void cooldownAndUsesLimitAnAbility() {
        World world = ring(
                IDLE,
                IDLE,
                a -> a.ability(Ability.every(0.05)
                        .toEnemies(50)
                        .damage(1)
                        .cooldown(0.5)
                        .uses(3)),
                b -> b);
        world.addCell("red", "a", 500, 500);
        step(world, 10);
        Cell near = world.addCell("blue", 550, 500);
        Cell far = world.addCell("blue", 449, 500);
        world.takeEvents();
        step(world, 100);
        assertThat(world.takeEvents()).extracting(Event::tick).containsExactly(11L, 21L, 31L);
        assertThat(List.of(near.health(), far.health())).containsExactly(37.0, 40.0);
    }

    @Test
    void aHealerMendsAlliesOnly() {
        World world = ring(
                FIGHTER, FIGHTER, a -> a.ability(Ability.every(1).toAllies(100).heal(4)), b -> b);
        world.addCell("red", "a", 500, 450);
        Cell ally = world.addCell("red", 500, 500);
        Cell enemy = world.addCell("blue", 511, 500);
        step(world, 20);
        assertThat(List.of(ally.health(), enemy.health())).containsExactly(34.0, 30.0);
    }

    @Test
    void aSlowTakesItsShareOfSpeedForItsTime() {
        World world = ring(
                IDLE,
                walkingTo(990, 500),
                a -> a.ability(Ability.every(1).toEnemies(100).slow(0.75, 0.5).uses(1)),
                b -> b.trait(Trait.SPEED, 80));
        world.addCell("red", "a", 500, 450);
        Cell runner = world.addCell("blue", "b", 500, 500);
        step(world, 29);
        assertThat(runner.isSlowed()).isTrue();
        world.step();
        assertThat(runner.x()).isEqualTo(500 + 10 + 4);
        assertThat(runner.isSlowed()).isFalse();
    }

    @Test
    void anEnemyInReachMustStrikeTheTaunterFirst() {
        World world = ring(
                FIGHTER, IDLE, a -> a, b -> b.ability(Ability.on(Trigger.BIRTH).taunt(1.5)));
        world.addCell("red", 500, 500);
        Cell nearest = world.addCell("blue", 511, 500);
        Cell taunter = world.addCell("blue", "b", 487, 500);
        step(world, 20);
        assertThat(List.of(nearest.health(), taunter.health())).containsExactly(40.0, 30.0);
        step(world, 20);
        assertThat(List.of(nearest.health(), taunter.health())).containsExactly(30.0, 30.0);
    }

    @Test
    void aChainOfThornsIsCutAfterFourWaves() {
        UnaryOperator<Species> thorny =
                species -> species.ability(Ability.on(Trigger.HURT).toOther().damage(0.001));
        World world = ring(FIGHTER, IDLE, thorny, thorny);
        world.addCell("red", "a", 500, 500);
        world.addCell("blue", "b", 511, 500);
        step(world, 39);
        assertThat(count(world, Event.Kind.HARMED)).isEqualTo(4);
    }

    @Test
    void mutationStaysInBoundsAndPaysItsCost() {
        World world = playedBy(
                        EATER,
                        Scenario.builder(500, 500)
                                .trait(Trait.MEALS_TO_SPLIT, 1)
                                .mutation(Mutation.of(Trait.SPEED, 65, 80, 6).cost(Trait.MAX_HEALTH, -2))
                                .colony(Colony.named("red").cells(Cell.at(250, 250)))
                                .food(Food.at(250, 250).seats(100).amount(1000))
                                .build())
                .build();
        step(world, 6 * 81);
        assertThat(world.cells())
                .hasSize(64)
                .allSatisfy(cell -> {
                    assertThat(cell.trait(Trait.SPEED)).isBetween(65.0, 80.0);
                    assertThat(cell.health()).isCloseTo(40 - 2 * (cell.trait(Trait.SPEED) - 70), within(1e-6));
                })
                .anyMatch(cell -> cell.trait(Trait.SPEED) > 76)
                .anyMatch(cell -> cell.trait(Trait.SPEED) < 70);
        assertThat(world.colony("red").mean(Trait.SPEED).orElseThrow())
                .isCloseTo(
                        world.cells().stream()
                                .mapToDouble(cell -> cell.trait(Trait.SPEED))
                                .average()
                                .orElseThrow(),
                        within(1e-9));
    }
}

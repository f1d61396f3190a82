package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.cellcolony.Fixtures.EATER;
import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.playedBy;
import static org.cellcolony.Fixtures.step;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.order.Selection;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.api.Test;

class EditTest {
    private final World world = Worlds.idle("species: [{name: scout}]");

    @Test
    void aSelectionGoesByPlaceColonySpeciesAndValue() {
        world.edit(Edit.addCell("red", Cell.at(100, 100).grid(5, 1, 100)));
        world.edit(Edit.addCell("blue", Cell.at(100, 300).grid(5, 1, 100).species("scout")));
        world.edit(Edit.setVariable(Selection.ids(1, 7), "infected", 1));

        assertThat(Stream.of(
                                Selection.all(),
                                Selection.ids(),
                                Selection.rectangle(0, 0, 196, 1000),
                                Selection.circle(100, 100, 96),
                                Selection.all().ofColony("red"),
                                Selection.all().ofTeam("blue").where("x", 250, 400),
                                Selection.all().ofSpecies("scout").where("infected", 1),
                                Selection.all().randomShare(0.3),
                                Selection.all().ofColony("red").randomCount(9))
                        .map(cells -> world.edit(Edit.heal(cells, 1))))
                .containsExactly(10, 0, 4, 2, 5, 2, 1, 3, 5);
    }

    @Test
    void aRandomShareIsFairAlsoBelowOneCell() {
        world.edit(Edit.addCell("red", Cell.scattered(10)));
        for (int edit = 0; edit < 8000; edit++) {
            world.edit(Edit.damage(Selection.all().randomShare(0.05), 0.01));
        }
        // Each is drawn 400 times on average, with a standard deviation of 19.5.
        assertThat(world.cells()).allSatisfy(cell -> assertThat(cell.health()).isCloseTo(36, within(0.7)));
    }

    @Test
    void damageKillsInTheNextTickAndHealingStopsAtTheMost() {
        Cell weak = world.addCell("red", 100, 100);
        Cell other = world.addCell("red", 300, 100);
        world.edit(Edit.damage(Selection.all(), 30));
        world.edit(Edit.damage(Selection.ids(weak.id()), 30));
        world.edit(Edit.heal(Selection.all(), 100));

        assertThat(List.of(weak.health(), other.health())).containsExactly(0.0, 40.0);
        world.step();
        assertThat(weak.isAlive()).isFalse();
        assertThat(world.colony("red").killed()).isOne();
    }

    @Test
    void aTraitActsAtOnceAndCapsHealth() {
        Cell cell = world.addCell("red", 100, 100);
        world.edit(Edit.setTrait(Selection.all(), Trait.SPEED, 200));
        world.edit(Edit.setTrait(Selection.all(), Trait.MAX_HEALTH, 7));
        world.submit(Selection.all().moveTo(900, 100));
        step(world, 20);

        assertThat(cell.x()).isCloseTo(300, within(1e-6));
        assertThat(cell.health()).isEqualTo(7);
        assertThat(world.addCell("red", 1, 1).trait(Trait.SPEED)).isEqualTo(70);
    }

    @Test
    void daughtersInheritVariablesAndEditedTraitsAlsoWhereOthersMutate() {
        Scenario scenario = Worlds.plain("""
                        mutation: {attackPower: {min: 0, max: 20, step: 2, cost: {speed: -1}}}
                        food: [{x: 100, y: 100}]
                        """).with("traits.mealsToSplit", 1);
        World mutating = playedBy(EATER, scenario).build();
        mutating.addCell("red", 100, 100);
        mutating.edit(Edit.setTrait(Selection.all(), Trait.ARMOUR, 3));
        mutating.edit(Edit.setTrait(Selection.all(), Trait.SPEED, 100));
        mutating.edit(Edit.setVariable("infected", 2));
        mutating.advance(7);

        assertThat(mutating.cells()).hasSize(4).allSatisfy(cell -> {
            assertThat(cell.variable("infected")).isEqualTo(2);
            assertThat(cell.trait(Trait.ARMOUR)).isEqualTo(3);
            assertThat(cell.trait(Trait.ATTACK_POWER)).isNotEqualTo(10);
            assertThat(cell.trait(Trait.SPEED) + cell.trait(Trait.ATTACK_POWER)).isCloseTo(110, within(1e-9));
        });
    }

    @Test
    void placingGivesRoomToAGroup() {
        world.edit(Edit.addCell("red", Cell.scattered(20)));
        world.edit(Edit.place(Selection.all(), 500, 500));
        assertThat(world.cellsInCircle(500, 500, 41)).hasSize(20);
        assertThat(world.cells().stream().map(Cell::x).distinct()).hasSize(20);

        world.edit(Edit.place(Selection.ids(3), 10, 20));
        assertThat(world.cell(3).map(cell -> List.of(cell.x(), cell.y()))).contains(List.of(10.0, 20.0));
    }

    @Test
    void fewerSeatsUnseatTheLeastHungryAndFoodRegrowsToANewAmount() {
        Food base = world.addFood(Food.at(100, 100).amount(10));
        Cell hungry = world.addCell("red", 80, 100);
        world.step();
        Cell younger = world.addCell("red", 120, 100);
        world.step();

        world.edit(Edit.setFood(
                Selection.ids(base.id()), Food.base().seats(1).amount(30).regrowth(2)));
        world.edit(
                Edit.setFood(Selection.circle(0, 0, 50), Food.base().amount(20).radius(60)));
        assertThat(List.of(hungry.seat().isPresent(), younger.seat().isPresent()))
                .containsExactly(true, false);
        world.advance(1);
        assertThat(List.of(base.amount(), base.fullAmount(), base.radius())).containsExactly(22.0, 30.0, 60.0);
    }

    @Test
    void aColonyJoinsWithItsOwnTraitsAndPolicyAndAForkHasNone() {
        World fork = world.fork();
        Policy walker = Fixtures.walkingTo(900, 100).named(PolicySpec.of("walker"));
        world.edit(Edit.addColony(
                Colony.named("green").team("red").trait(Trait.SPEED, 100).cells(Cell.at(100, 100)), walker));
        world.advance(1);
        world.edit(Edit.setPolicy("green", ((Policy) (cell, next) -> next.idle()).named(PolicySpec.of("still"))));
        world.advance(1);

        assertThat(world.colony("green").cells().get(0).x()).isCloseTo(200, within(1e-6));
        assertThat(world.colony("green").team()).isEqualTo("red");
        assertThat(fork.colonies()).hasSize(2);
        assertThatThrownBy(() -> playedBy(IDLE, world.scenario())
                        .replay(OrderLog.parse(world.orderLog().toJson()))
                        .build())
                .hasMessageContaining("there is no policy 'walker'");
        assertThatThrownBy(() -> Edit.setPolicy("green", IDLE)).hasMessageContaining("needs a name");
    }

    @Test
    void aRefusedEditNamesItsCauseAndChangesNothing() {
        World small = Worlds.idle(
                Worlds.plain("walls: [{x: 0, y: 0, width: 100, height: 100}]").with("world.maxCells", 5));
        small.addCell("red", 500, 500);
        String before = small.fullHash();
        Map<Edit, String> refusals = Map.of(
                Edit.addCell("red", Cell.scattered(5)), "would pass its limit of 5 cells",
                Edit.addCell("rde", Cell.at(200, 200)), "did you mean 'red'?",
                Edit.addCell("red", Cell.at(900, 900).grid(3, 1, 100)), "is outside the world",
                Edit.addFood(Food.at(950, 950).mirror()), "it is a mirror image",
                Edit.place(Selection.all(), 50, 50), "inside a wall",
                Edit.setVariable("seson", 1), "did you mean 'season'?",
                Edit.setVariable(Selection.ids(1), "season", 1), "a variable of the world",
                Edit.addColony(Colony.named("red")), "there is a colony 'red' already",
                Edit.setTile(5, 5, Tile.wall()), "the world has no map",
                Edit.addWall(Wall.rectangle(-5, -5, 1010, 1010)), "no open ground");

        refusals.forEach((edit, cause) -> assertThatThrownBy(() -> small.edit(edit))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause));
        assertThat(small.fullHash()).isEqualTo(before);
        assertThat(small.orderLog().toJson()).containsOnlyOnce("\"do\"");
    }

    @Test
    void aLogIsInFormat1UntilItNeedsMore() {
        assertThat(OrderLog.of(List.of(Selection.ids(1).hold())).toJson()).contains("\"format\": 1");
        assertThat(OrderLog.of(List.of(Selection.all().hold())).toJson())
                .contains("\"format\": 2", "\"cells\":\"all\"");
    }

    @Test
    void aLogsUnknownNameIsRefusedWithItsLine() {
        OrderLog log =
                OrderLog.parse("orders: []\nedits:\n  - {tick: 9, do: setVariable, variable: infectd, value: 1}");
        assertThatThrownBy(() -> world.replay(log)).hasMessageContainingAll("orders:3:", "did you mean 'infected'?");
    }
}

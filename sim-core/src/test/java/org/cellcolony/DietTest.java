package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cellcolony.Fixtures.EATER;
import static org.cellcolony.Fixtures.FIGHTER;
import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.playedBy;
import static org.cellcolony.Fixtures.step;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.cellcolony.event.Event;
import org.cellcolony.order.Selection;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.SeenCell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Kinds of food, and tables of prey. */
class DietTest {
    private static final String ANIMALS = """
            foodKinds: [grass, fruit]
            species:
              - {name: rabbit, diet: {grass: 0.5, fruit: 2}, prey: {}}
              - {name: fox, diet: {}, prey: {rabbit: 2}, traits: {attackPower: 20, splashRadius: 50}}
              - {name: owl}
            """;

    private static World animals(Policy policy) {
        return playedBy(policy, Worlds.plain(ANIMALS).with("traits.mealsToSplit", 99))
                .build();
    }

    @ParameterizedTest
    @CsvSource({"grass, 3, 1", "fruit, 3, 6", "plain, 0, 0"})
    void aUnitIsWorthWhatTheDietSays(String kind, int units, int meals) {
        World world = animals(EATER);
        Cell rabbit = world.addCell("red", "rabbit", 100, 100);
        Food base = world.addFood(Food.at(100, 100).kind(kind));
        world.advance(10);

        assertThat(100 - base.amount()).isEqualTo(units);
        assertThat(rabbit.meals()).isEqualTo(meals);
        assertThat(rabbit.seat().isPresent()).isEqualTo(units > 0);
    }

    @Test
    void onlyABaseThatItEatsFromIsACellsNearest() {
        List<String> seen = new ArrayList<>();
        World world = animals((cell, next) -> {
            seen.addAll(
                    List.of(cell.nearestBase().kind(), cell.nearestFreeBase().kind()));
            cell.basesWithin(999).forEach(base -> seen.add(base.kind() + " " + base.worth()));
        });
        world.addCell("red", "rabbit", 100, 100);
        world.addFood(Food.at(250, 100));
        world.addFood(Food.at(500, 100).kind("fruit"));
        world.step();

        assertThat(seen).containsExactly("fruit", "fruit", "plain 0.0", "fruit 2.0");
    }

    @Test
    void enemiesAndThreatsGoByTheTable() {
        Map<String, String> seen = new TreeMap<>();
        World world = animals((cell, next) -> seen.put(
                cell.species(),
                speciesOf(cell.nearestEnemy()) + " " + cell.enemiesWithin(999).size() + " "
                        + speciesOf(cell.nearestThreat())));
        world.addCell("red", "fox", 100, 100);
        world.addCell("blue", "owl", 150, 100);
        world.addCell("blue", "rabbit", 300, 100);
        world.step();

        assertThat(seen).isEqualTo(Map.of("fox", "rabbit 1 owl", "owl", "fox 1 none", "rabbit", "none 0 fox"));
    }

    private static String speciesOf(SeenCell cell) {
        return cell == null ? "none" : cell.species();
    }

    @Test
    void anAttackOrAnOrderBeyondTheTableIsRefused() {
        World world = animals((cell, next) -> next.attack(1));
        Cell fox = world.addCell("red", "fox", 100, 100);
        Cell rabbit = world.addCell("blue", "rabbit", 112, 100);
        Food grass = world.addFood(Food.at(100, 100).kind("grass"));
        world.recordEvents(true);
        world.submit(Selection.ids(rabbit.id()).attack(fox.id()));
        world.submit(Selection.ids(fox.id()).feedAt(grass.id()));
        world.step();

        assertThat(world.takeEvents().stream().flatMap(event -> event.reason().stream()))
                .containsExactly(
                        "the target is not its prey",
                        "it does not eat that kind of food",
                        "attack a cell that is no enemy",
                        "attack a cell that is no enemy");
        assertThat(world.colony("blue").impossibleIntentions()).isEqualTo(1);
        assertThat(fox.health()).isEqualTo(40);
    }

    @Test
    void aKillFeedsTheHungriestOfItsHuntersAndSplashSparesWhatIsNotPrey() {
        World world = animals((cell, next) -> (cell.colony().equals("red") ? FIGHTER : IDLE).decide(cell, next));
        Cell hungry = world.addCell("red", "fox", 112, 100);
        world.step();
        Cell other = world.addCell("red", "fox", 88, 100);
        Cell rabbit = world.addCell("blue", "rabbit", 100, 100);
        Cell owl = world.addCell("blue", "owl", 100, 130);
        world.recordEvents(true);
        step(world, 2);

        assertThat(List.of(hungry.meals(), other.meals())).containsExactly(2, 0);
        assertThat(world.takeEvents())
                .filteredOn(event -> event.kind() == Event.Kind.ATE)
                .singleElement()
                .extracting(Event::id, Event::otherId, Event::amount)
                .containsExactly(hungry.id(), rabbit.id(), 2.0);
        assertThat(owl.health()).isEqualTo(40);
    }

    @Test
    void aColonyThatAnEditAddsHuntsAndKeepsItsTableInASnapshot() {
        World world = World.of(Worlds.plain("").withPolicy("classic", FIGHTER));
        world.edit(Edit.addColony(Colony.named("mice").prey(Map.of()).cells(Cell.at(100, 100))));
        world.edit(Edit.addColony(Colony.named("cats").prey(Map.of("mice", 1)).cells(Cell.at(150, 100))));
        World restored = Snapshot.fromBytes(world.snapshot().toBytes())
                .withPolicy("classic", FIGHTER)
                .restore();
        restored.advance(2);

        assertThat(List.of(
                        restored.colony("cats").meals(), restored.colony("mice").killed()))
                .containsExactly(1L, 1L);
    }

    @Test
    void theFogShowsWhomAHunterAteToTheVictimsTeam() {
        World world = playedBy(FIGHTER, Worlds.plain(ANIMALS).with("species.fox.traits.attackPower", 40))
                .build();
        world.addCell("red", "fox", 112, 100);
        Cell rabbit = world.addCell("blue", "rabbit", 100, 100);
        world.recordEvents(true);
        world.step();

        assertThat(world.frame(world.takeEvents()).seenBy("blue").events())
                .filteredOn(event -> event.kind() == Event.Kind.ATE)
                .extracting(Event::otherId)
                .containsExactly(rabbit.id());
    }

    @Test
    void aMapsLegendGivesAKind() {
        String map = "map: {rows: [g], legend: {g: {food: {kind: grass}}}}\ncolonies: [{name: red}]\n";

        assertThat(Worlds.idle(Scenario.parse(map + "foodKinds: [grass]")).food())
                .extracting(Food::kind)
                .containsExactly("grass");
        assertThatThrownBy(() -> Scenario.parse(map)).hasMessageContaining("no kind of food 'grass'");
    }
}

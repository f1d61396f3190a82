package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cellcolony.Fixtures.FIGHTER;
import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.playedBy;
import static org.cellcolony.Fixtures.step;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.cellcolony.order.Selection;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.SeenCell;
import org.cellcolony.rules.StopReason;
import org.junit.jupiter.api.Test;

class TeamTest {
    private static final String TEAMS = """
            world: {width: 1000, height: 1000}
            traits: {feedCooldown: 0, attackCooldown: 0, attackPower: 1}
            colonies: [{name: red, team: north}, {name: pink, team: north}, {name: blue}, {name: guard, team: north, neutral: true}]
            """;

    @Test
    void alliesAreNeitherSeenAsEnemiesNorStruckNorSplashed() {
        Policy counting = (cell, next) -> {
            next.remember(0, cell.alliesWithin(100).size());
            next.remember(1, cell.enemiesWithin(100).size());
            FIGHTER.decide(cell, next);
        };
        World world = playedBy(IDLE, Scenario.parse(TEAMS).with("traits.splashRadius", 50))
                .policy("red", counting)
                .build();
        Cell red = world.addCell("red", 100, 100);
        Cell pink = world.addCell("pink", 100, 111);
        Cell blue = world.addCell("blue", 113, 100);
        world.recordEvents(true);
        world.submit(Selection.ids(pink.id()).attack(red.id()));
        world.step();

        assertThat(List.of(red.memory(0), red.memory(1))).containsExactly(1f, 1f);
        assertThat(List.of(pink.health(), blue.health())).containsExactly(40.0, 39.0);
        assertThat(world.takeEvents().get(0).reason()).contains("the target is an ally");

        world.edit(Edit.setTeam("blue", "north"));
        world.edit(Edit.setTeam("pink", "pink"));
        world.step();
        assertThat(List.of(pink.health(), blue.health())).containsExactly(39.0, 39.0);
    }

    @Test
    void abilitiesGoByTeam() {
        World world = Worlds.idle(Scenario.parse(TEAMS).with("colonies.red.abilities", """
                [{trigger: birth, target: allies, within: 99, effect: slow, amount: 0.5, seconds: 9},
                 {trigger: birth, target: enemies, within: 99, effect: damage, amount: 5}]"""));
        world.addCell("red", 100, 100);
        List<Cell> others = List.of(world.addCell("pink", 150, 100), world.addCell("blue", 100, 150));
        world.step();

        assertThat(others.stream().map(cell -> cell.isSlowed() + " " + cell.health()))
                .containsExactly("true 40.0", "false 35.0");
    }

    @Test
    void theNearestEnemyOnACrowdedMapIsOfAnotherTeam() {
        List<String> rows = Level.randomRows(new SplittableRandom(4), 20, 0.2);
        Scenario scenario = Scenario.parse(TEAMS)
                .with(Map.of("map.rows", rows, "colonies.*.cells", "[{count: 150}]", "traits.enemySight", 200));
        AtomicInteger found = new AtomicInteger();
        Policy checking = (cell, next) -> {
            SeenCell nearest = cell.nearestEnemy();
            assertThat(Stream.ofNullable(nearest).map(SeenCell::id).toList())
                    .isEqualTo(cell.enemiesWithin(200).stream()
                            .limit(1)
                            .map(SeenCell::id)
                            .toList());
            assertThat(cell.enemiesWithin(200))
                    .allMatch(enemy ->
                            enemy.colony().equals("blue") != cell.team().equals("blue"));
            found.addAndGet(nearest == null ? 0 : 1);
        };
        playedBy(checking, scenario).build().step();
        assertThat(found).hasValueGreaterThan(300);
    }

    @Test
    void aTeamHoldsObjectivesTogether() {
        World world = Worlds.idle(Scenario.parse(TEAMS
                + "objectives: [{x: 100, y: 100}, {x: 500, y: 100}, {x: 900, y: 100}]\nstop: {when: objectives}"));
        world.addCell("guard", 80, 100);
        Cell first = world.addCell("red", 100, 100);
        world.addCell("pink", 120, 100);
        world.edit(Edit.addCell("blue", Cell.at(900, 100).count(9)));
        world.step();
        world.remove(first);
        world.step();
        assertThat(world.stopReason()).isEmpty();

        world.addCell("pink", 500, 100);
        assertThat(world.run()).isEqualTo(StopReason.OBJECTIVES);
        assertThat(world.objectives().stream()
                        .map(place -> place.holder().orElseThrow().name()))
                .containsExactly("red", "pink", "blue");
        assertThat(world.winners()).hasToString("[red, pink]");
    }

    @Test
    void alliesCountTogetherAndTheLastTeamWins() {
        World world = Worlds.idle(Scenario.parse(TEAMS + "stop: {when: lastColony}"));
        Map.of("red", 1, "pink", 2, "blue", 3, "guard", 5)
                .forEach((colony, count) -> world.edit(Edit.addCell(colony, Cell.scattered(count))));
        assertThat(world.winners()).isEmpty();

        world.addCell("red", 1, 1);
        world.addCell("pink", 9, 9);
        assertThat(world.winner().map(Colony::name)).contains("pink");
        assertThat(world.stopReason()).isEmpty();

        world.edit(Edit.remove(Selection.all().ofTeam("blue")));
        assertThat(world.stopReason()).contains(StopReason.LAST_COLONY);
    }

    @Test
    void aCellsTargetThatBecomesAnAllyIsNoLongerItsNearestEnemy() {
        Policy checking = (cell, next) -> {
            assertThat(Stream.ofNullable(cell.nearestEnemy()).map(SeenCell::id).toList())
                    .isEqualTo(cell.enemiesWithin(600).stream()
                            .limit(1)
                            .map(SeenCell::id)
                            .toList());
            FIGHTER.decide(cell, next);
        };
        World world = playedBy(checking, Scenario.parse(TEAMS).with("colonies.*.cells", "[{count: 30}]"))
                .build();
        world.edit(Edit.setTeam("guard", "guard"));
        step(world, 3);
        world.edit(Edit.setTeam("blue", "red"));
        step(world, 2);

        assertThat(world.colony("blue").team()).isEqualTo("north");
    }

    @Test
    void aTeamNeverKeepsTheNameOfAColonyThatHasLeft() {
        World world = Worlds.idle(Scenario.parse(TEAMS));
        Stream.of(Edit.setTeam("red", "blue"), Edit.setTeam("pink", "red"), Edit.setTeam("blue", "north"))
                .forEach(world::edit);
        assertThat(world.colonies()).extracting(Colony::team).containsExactly("red", "red", "north", "north");

        world.edit(Edit.setTeam("red", "red"));
        assertThat(world.colonies()).extracting(Colony::team).containsExactly("red", "pink", "north", "north");
    }

    @Test
    void aSlipInATeamsNameGetsAWarning() {
        assertThat(Worlds.idle(Scenario.parse(TEAMS).with("colonies.blue.team", "south"))
                        .warnings())
                .isEmpty();
        assertThat(Worlds.idle(Scenario.parse(TEAMS).with("colonies.pink.team", "Nroth"))
                        .warnings())
                .singleElement()
                .asString()
                .contains("'north' and 'Nroth' are enemies");
    }

    @Test
    void aTeamNamedAfterAColonyOfAnotherIsRefused() {
        assertThatThrownBy(() -> Scenario.parse(TEAMS).with("colonies.blue.team", "red"))
                .hasMessageContaining("'red' is in the team 'north'");
        assertThatThrownBy(() -> Worlds.idle(Scenario.parse(TEAMS)).edit(Edit.setTeam("blue", "nroth")))
                .hasMessageContaining("did you mean 'north'?");
    }
}

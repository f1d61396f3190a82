package org.cellcolony.ai.observe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.cellcolony.Edit;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.ai.Policies;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.order.Selection;
import org.cellcolony.policy.Policy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObserversTest {
    /** The watcher at (100, 200) has the centre, and so its forward, along +x. Its left is +y. */
    private static final String SCENE = """
            world: {width: 400, height: 400}
            traits: {feedCooldown: 0, attackCooldown: 0}
            walls: [{x: 30, y: 190, width: 20, height: 20}]
            fields: [{name: sugar, mesh: 10}]
            colonies:
              - {name: red, policy: idle, cells: [{x: 100, y: 200}, {x: 100, y: 230}]}
              - {name: blue, policy: idle, cells: [{x: 160, y: 200}], traits: {maxHealth: 120}}
              - {name: grey, policy: idle, neutral: true, cells: [{x: 120, y: 200}], traits: {maxHealth: 10}}
            food: [{x: 100, y: 140, radius: 10, amount: 20}]
            """;

    private static Map<String, Float> seenWith(String name) {
        Observer observer = Observers.parse(name);
        Map<String, Float> seen = new HashMap<>();
        Policy watcher = (cell, next) -> {
            next.show(cell.y() == 200 ? -3 : 0.5);
            if (cell.y() == 200) {
                float[] row = new float[2 + observer.features().size()];
                observer.write(cell, row, 1);
                assertThat(new float[] {row[0], row[row.length - 1]}).containsOnly(0);
                IntStream.range(0, row.length - 2)
                        .forEach(index -> seen.put(observer.features().get(index), row[1 + index] + 0f));
            }
        };
        World world =
                World.builder(Scenario.parse(SCENE)).policy("red", watcher).build();
        world.edit(Edit.setField("sugar", Selection.all(), 1));
        world.edit(Edit.setField("sugar", Selection.rectangle(141, 0, 400, 400), 3));
        world.step();
        world.step();
        seen.values().removeIf(value -> value == 0);
        return seen;
    }

    @Test
    void theTableListsCellsAndBasesNearestFirstAndEndsInZeros() {
        Map<String, Float> table = seenWith("nearest(k=5)");

        assertThat(table)
                .containsAllEntriesOf(Map.of(
                        "nearest.0.isNeutral",
                        1f,
                        "nearest.0.forward",
                        1f,
                        "nearest.1.isAlly",
                        1f,
                        "nearest.1.left",
                        1f,
                        "nearest.1.signal",
                        0.5f,
                        "nearest.2.isEnemy",
                        1f,
                        "nearest.2.closeness",
                        0.625f,
                        "nearest.3.isBase",
                        1f,
                        "nearest.3.left",
                        -1f,
                        "nearest.3.amount",
                        0.5f));
        assertThat(table.keySet()).noneMatch(name -> name.startsWith("nearest.4."));
        assertThat(seenWith("nearest(k=1, of=bases)"))
                .containsOnlyKeys(
                        "bases.0.seen",
                        "bases.0.left",
                        "bases.0.closeness",
                        "bases.0.amount",
                        "bases.0.freeSeats",
                        "bases.0.isBase");
    }

    @Test
    void theGridHasForwardAtItsTopAndLeftAtItsLeft() {
        assertThat(seenWith("grid(side=5)"))
                .isEqualTo(Map.of(
                        "grid.blocked.4.2",
                        1f,
                        "grid.allies.2.1",
                        0.2f,
                        "grid.enemies.1.2",
                        0.2f,
                        "grid.enemies.0.2",
                        0.2f,
                        "grid.food.2.4",
                        0.5f));
        assertThat(seenWith("grid(side=5, field=sugar)"))
                .containsEntry("grid.field.sugar.0.2", 0.75f)
                .containsEntry("grid.field.sugar.2.2", 0.5f);
    }

    @Test
    void signalsAreClippedAndPointToTheirSource() {
        assertThat(seenWith("signals"))
                .isEqualTo(Map.of("signal.own", -1f, "signal.ally", 0.5f, "signal.mean", 0.5f, "signal.left", 0.5f));
    }

    @Test
    void tacticsTellANeutralFromARivalAndGiveTheOdds() {
        assertThat(seenWith("tactics"))
                .containsAllEntriesOf(Map.of(
                        "foe.isNeutral",
                        1f,
                        "foe.odds",
                        0.6f,
                        "rival.closeness",
                        0.625f,
                        "drawnBase.left",
                        -1f,
                        "own.speed",
                        0.5f));
    }

    @ParameterizedTest
    @ValueSource(strings = {"siege", "maze", "level:2"})
    void everyFloatOfAGameIsInRange(String scenario) {
        Observer all = Observers.parse("basic+tactics+nearest+grid+signals");
        DoubleSummaryStatistics floats = new DoubleSummaryStatistics();
        Policy conqueror = Policies.conqueror();
        Policy watcher = (cell, next) -> {
            if (cell.tick() % 40 == 0) {
                float[] row = new float[all.features().size()];
                all.write(cell, row, 0);
                IntStream.range(0, row.length).forEach(index -> floats.accept(row[index]));
            }
            conqueror.decide(cell, next);
        };
        World world = World.builder(Scenarios.find(scenario).orElseThrow())
                .policy("red", watcher)
                .build();
        world.runFor(45);

        assertThat(floats.getMin()).isBetween(-1.0, -0.9);
        assertThat(floats.getMax()).isEqualTo(1);
    }

    @Test
    void theGlobalStateIsEachColonysOwnView() {
        World world = World.of(Scenario.parse(SCENE));
        BiFunction<String, String, Float> state = (colony, feature) ->
                GlobalState.of(world, colony)[GlobalState.features().indexOf(feature)];

        assertThat(state.apply("red", "own.population"))
                .isEqualTo((float) (2 / 102.0))
                .isEqualTo(state.apply("blue", "rivals.population"));
        assertThat(state.apply("red", "map.rivals.4.3"))
                .isEqualTo(0.2f)
                .isEqualTo(state.apply("blue", "map.own.4.3"))
                .isEqualTo(state.apply("red", "map.neutral.4.2"));
        assertThat(state.apply("red", "map.food.2.2")).isEqualTo(0.5f);
    }

    @Test
    void aNameIsWrittenInFullAndReadsBack() {
        String name = Observers.parse(" basic + nearest( of = allies ) + grid-v1(field=a,field=b) ")
                .name();

        assertThat(name)
                .isEqualTo("basic-v1+nearest-v1(k=8, of=allies)+grid-v1(side=7, square=6, field=a, field=b)")
                .isEqualTo(Observers.parse(name).name());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''               | names no observer
            basic+           | names no observer
            nearest(8)       | KEY=VALUE
            basic-v2         | not basic-v2; upgrade
            basic+basic      | repeats the feature 'health'
            nearest(n=3)     | it takes k, of
            nearest(k=0)     | nearest: k
            nearest(k=two)   | k must be a whole number
            nearest(k=1,k=2) | given twice
            nearest(of=foes) | foes
            grid(side=4)     | is even
            scent            | choose from basic, tactics, nearest, grid, signals
            """)
    void aBadNameIsRefusedByItsCause(String name, String cause) {
        assertThatThrownBy(() -> Observers.parse(name))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }
}

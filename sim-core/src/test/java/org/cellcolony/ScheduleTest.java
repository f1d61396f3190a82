package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cellcolony.Fixtures.step;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.error.SimulationException;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.scenario.EditPlan;
import org.cellcolony.order.Selection;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.rules.StopReason;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScheduleTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            at: 0                            | 0.05 | [0]
            at: 0.3                          | 0.1  | [3]
            at: 0.31                         | 0.1  | [4]
            every: 1                         | 0.5  | [2, 4, 6, 8, 10]
            every: 0.1, from: 0.1, until: 0.3 | 0.1 | [1, 2, 3]
            every: 1, from: 0, until: 2.5    | 0.3  | [0, 4, 7]
            every: 0.5, until: 2             | 1    | [1, 1, 2, 2]
            """)
    void anEditIsMadeAtTheEndOfTheTickThatReachesItsTime(String times, double tickSeconds, String ticks) {
        World world = Worlds.idle(Worlds.plain("schedule: [{" + times + ", do: addCell, colony: red, count: 1}]")
                .with("world.tickSeconds", tickSeconds));
        step(world, 10);

        assertThat(world.cells().stream()
                        .map(cell -> 10 - Math.round(cell.age() / tickSeconds))
                        .toList())
                .hasToString(ticks);
        assertThat(world.orderLog().toJson()).doesNotContain("addCell");
        assertThat(LongStream.rangeClosed(0, 10)
                        .filter(tick -> world.scenario()
                                .editsScheduledIn(tick)
                                .equals(List.of(Edit.parse("{do: addCell, colony: red, count: 1}")))))
                .containsExactlyElementsOf(
                        Stream.of(ticks.replaceAll("[\\[\\] ]", "").split(",", -1))
                                .map(Long::valueOf)
                                .distinct()
                                .toList());
    }

    @Test
    void aRunWaitsForTheCellsThatAreStillToCome() {
        Scenario waves = Worlds.plain("""
                stop: {when: lastColony, seconds: 20}
                schedule:
                  - {at: 0, do: addCell, colony: red, x: 5, y: 5}
                  - {at: 3, do: addCell, colony: blue, count: 2}
                  - {at: 5, do: remove, colony: blue}
                  - {at: 50, do: addCell, colony: blue, count: 2}
                  - {at: 15, do: addColony, name: wolves, neutral: true, cells: [{count: 1}]}
                  - {at: 15, do: addColony, name: friends, team: red, cells: [{count: 1}]}
                """);
        World world = Worlds.idle(waves.withPolicy("classic", Fixtures.IDLE));

        assertThat(world.run()).isEqualTo(StopReason.LAST_COLONY);
        assertThat(world.seconds()).isEqualTo(5);
    }

    @Test
    void aWaveThatDoesNotFitEndsTheRunAsASplitWould() {
        World world = Worlds.idle(Worlds.plain("schedule: [{every: 1, do: addCell, colony: red, count: 2}]")
                .with("world.maxCells", 5));
        assertThat(world.run()).isEqualTo(StopReason.MAX_CELLS);
        assertThat(List.of(world.seconds(), (double) world.population())).containsExactly(3.0, 4.0);
    }

    @Test
    void anEditThatIsRefusedInMidRunFailsItByName() {
        World world = Worlds.idle("""
                schedule:
                  - {at: 1, do: addWall, x: 50, y: 50, radius: 20}
                  - {at: 2, do: addCell, colony: red, x: 50, y: 50}
                """);
        assertThatThrownBy(world::run)
                .isInstanceOf(SimulationException.class)
                .hasMessageContainingAll("schedule.1", "tick 40", "seed 1", "inside a wall");
    }

    @Test
    void theBuilderSaysWhatAFileSaysAndBothFitTheSchema() {
        Scenario file = Scenario.load(Path.of("src/test/resources/fixtures/open-world.yaml"));
        Selection west = Selection.rectangle(0, 0, 150, 300);
        Scenario built = Scenario.builder(TileMap.of(100, List.of("...", ".#.", "...")))
                .colony(Colony.named("red").team("north").cells(Cell.scattered(9)))
                .colony(Colony.named("blue").cells(Cell.scattered(9)))
                .food(Food.at(50, 50).regrowth(1))
                .cellVariable("infected", 0)
                .worldVariable("season", 1)
                .at(0, Edit.setVariable(Selection.all().randomCount(3), "infected", 1))
                .at(0, Edit.bindIssuer("ann", "red"))
                .every(0.5, 0.2, 3, Edit.damage(west.where("infected", 1), 2))
                .every(2, Edit.heal(Selection.all().ofTeam("north").randomShare(0.5), 1))
                .at(0.3, Edit.setTrait(Selection.all().ofColony("red"), Trait.SPEED, 90))
                .at(
                        0.4,
                        Edit.addColony(Colony.named("green")
                                .team("north")
                                .cells(Cell.at(250, 50).count(2))))
                .at(0.5, Edit.addWall(Wall.circle(250, 250, 20)))
                .at(0.6, Edit.setTile(150, 150, Tile.ground().speed(0.5)))
                .at(0.7, Edit.setBoard("blue", 3, 7))
                .at(1.5, Edit.setFood(Selection.all(), Food.base().seats(2)))
                .at(1.6, Edit.setTeam("blue", "north"))
                .at(1.7, Edit.removeWall(250, 250))
                .at(1.8, Edit.place(Selection.circle(50, 50, 90), 250, 150, 30))
                .at(1.9, Edit.remove(Selection.all().where("health", Double.NEGATIVE_INFINITY, 35)))
                .at(2, Edit.addCell("green", Cell.scattered(1)))
                .at(2, Edit.addFood(Food.scattered(1).mirror()))
                .at(9, Edit.setPolicy("red", PolicySpec.of("classic")))
                .rule("seasons", tick -> {})
                .measure("west", Measure.count(west))
                .measure("sick", Measure.mean("infected", Selection.all()))
                .measure("season", Measure.variable("season"))
                .build();
        Schema schema =
                SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(Scenario.jsonSchema());

        assertThat(built.blueprint.additions().schedule())
                .usingRecursiveComparison()
                .ignoringFields("edit.entry")
                .isEqualTo(file.blueprint.additions().schedule());
        assertThat(built.blueprint.additions().measures())
                .isEqualTo(file.blueprint.additions().measures());
        assertThat(built.blueprint.variables()).isEqualTo(file.blueprint.variables());
        assertThat(schema.validate(file.toJson(), InputFormat.JSON)).isEmpty();
        assertThat(schema.validate(built.toJson(), InputFormat.JSON)).isEmpty();
        assertThat(schema.validate(file.toJson().replace("\"amount\"", "\"value\""), InputFormat.JSON))
                .isNotEmpty();
        String both = file.toJson() + LivingWorldSample.scenario().toJson();
        assertThat(Stream.of(EditPlan.Kind.values()).map(Words::of)).allMatch(kind -> both.contains('"' + kind + '"'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            schedule: [{at: 1, do: setTriat, trait: speed, value: 1}]       | schedule.0.do       | did you mean 'setTrait'?
            schedule: [{at: 1, do: setTrait, trait: sped, value: 1}]        | schedule.0.trait    | did you mean 'speed'?
            schedule: [{at: 1, do: setTrait, trait: speed, value: -1}]      | schedule.0.value    | from 0 to 1,000,000
            schedule: [{at: 1, do: setVariable, variable: infectd, value: 1}] | schedule.0.variable | did you mean 'infected'?
            schedule: [{at: 1, do: setTeam, colony: red, team: bleu}]       | schedule.0.team     | did you mean 'blue'?
            schedule: [{at: 1, do: damage, amount: 1, colonny: red}]        | schedule.0.colonny  | did you mean 'colony'?
            schedule: [{at: 1, do: heal, amount: 1, where: {helth: 1}}]     | schedule.0.where    | did you mean 'health'?
            schedule: [{at: 1, do: remove}]                                 | schedule.0          | 'cells: all'
            schedule: [{do: heal, amount: 1}]                               | schedule.0          | give either 'at'
            schedule: [{every: 0, do: heal, amount: 1}]                     | schedule.0.every    | from 0.0001
            schedule: [{every: 5, until: 2, do: heal, amount: 1}]           | schedule.0.until    | before the first time
            schedule: [{at: 1, do: addCell, colony: red, x: 2000, y: 1}]    | schedule.0.x        | from 0 to 1,000
            schedule: [{every: 1, do: addColony, name: green}]              | schedule.0.every    | only once
            schedule: [{at: 1, do: addColony, name: green, trats: {}}]      | schedule.0          | did you mean 'traits'?
            schedule: [{at: 2, do: addColony, name: a}, {at: 1, do: heal, amount: 1, colony: a}] | schedule.1.colony | not been added yet
            schedule: [{at: 1, do: setFood}]                                | schedule.0          | nothing to set
            measures: [{name: a, take: meen, of: x}]                        | measures.0.take     | did you mean 'mean'?
            measures: [{name: a, take: mean, of: infectd}]                  | measures.0.of       | did you mean 'infected'?
            measures: [{name: a, take: count, team: bleu}]                  | measures.0.team     | did you mean 'blue'?
            measures: [{name: a, take: count, of: infected}]                | measures.0.of       | where: {infected: 1}
            measures: [{name: a, take: count, share: 0.5}]                  | measures.0          | nothing at random
            measures: [{name: a.b, take: count}]                            | measures.0.name     | start with a letter
            measures: [{name: a, take: count}, {name: a, take: count}]      | measures.1.name     | two measures
            measures: [{name: a, measure: Clusters}]                        | measures.0.measure  | there is no measure 'Clusters'
            rules: [{rule: Coutning}]                                       | rules.0.rule        | did you mean 'Counting'?
            rules: [{rule: Counting, parameters: {stpe: 1}}]                | rules.0.parameters.stpe | did you mean 'step'?
            rules: [{rule: Counting}, {rule: Counting}]                     | rules.1.name        | two rules
            rules: [{name: plague}]                                         | rules.0             | 'rule' is missing
            """)
    void aMistakeIsRefusedOnceWithItsLineAndKey(String line, String key, String advice) {
        assertThatThrownBy(() -> Worlds.plain(line))
                .isInstanceOfSatisfying(
                        InvalidInputException.class,
                        refusal -> assertThat(refusal.problems())
                                .singleElement()
                                .asString()
                                .startsWith("scenario:5: " + key + ": ")
                                .contains(advice));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            variables.cell.health   | 1   | every cell has 'health' already
            variables.world.infected | 1  | every cell has 'infected' already
            variables.cell.=sum     | 1   | start with a letter
            variables.cell.a        | 1e999 | give a finite number
            """)
    void aBadVariableIsRefused(String key, String value, String advice) {
        assertThatThrownBy(() -> Worlds.plain("").with(key, value)).hasMessageContainingAll(key, advice);
    }

    @Test
    void aPlusAddsToAList() {
        Scenario scenario = Worlds.plain("")
                .with("measures.+", "{name: a, take: count}")
                .with("measures.+", "[{name: b, take: count}]");
        assertThat(scenario.measures()).containsExactly("a", "b");
    }
}

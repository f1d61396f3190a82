package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cellcolony.Fixtures.ERRATIC;
import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.playedBy;
import static org.cellcolony.Fixtures.randomScenario;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cellcolony.internal.document.Node;
import org.cellcolony.rules.Physics;
import org.cellcolony.rules.StopWhen;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ScenarioTest {
    private static final Scenario FIXTURE =
            Scenario.load(Path.of("src/test/resources/fixtures/scenario-format-1.yaml"));
    private static final Schema SCHEMA =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(Scenario.jsonSchema());

    @Test
    void theFormatOneFixtureOpensAndPlays() {
        World world = playedBy(ERRATIC, FIXTURE).build();
        assertThat(world.seed()).isEqualTo(-9007199254740993L);
        assertThat(world.colonies()).extracting(Colony::population).containsExactly(13, 15);
        world.run();
        assertThat(world.hash()).isEqualTo("d01634535ea697a5");
    }

    @Test
    void theBuilderSaysAllThatAFileSays() {
        ScenarioBuilder builder = Scenario.builder(900, 600)
                .name("everything")
                .seed(-9007199254740993L)
                .tickSeconds(0.1)
                .physics(Physics.FAST)
                .maxCells(5000)
                .colony(Colony.named("red")
                        .policy("classic")
                        .trait(Trait.ATTACK_POWER, 12)
                        .cells(
                                Cell.at(110, 100),
                                Cell.at(200, 200).count(3).spread(30).grid(2, 2, 80)))
                .colony(Colony.named("blue").mirrorOf("red").cells(Cell.scattered(2)))
                .food(
                        Food.at(120, 120).amount(80).radius(90).seats(8).regrowth(0.5),
                        Food.scattered(3).mirror())
                .stopAfter(40)
                .stopWhen(StopWhen.LAST_COLONY);
        builder.trait(Trait.MAX_HEALTH, 50)
                .trait(Trait.LIFETIME, 90)
                .trait(Trait.SPEED, 60)
                .trait(Trait.RADIUS, 4)
                .trait(Trait.MEALS_TO_SPLIT, 2)
                .trait(Trait.FEED_INTERVAL, 2)
                .trait(Trait.FEED_COOLDOWN, 0.5)
                .trait(Trait.STARVE_AFTER, 15)
                .trait(Trait.FOOD_SIGHT, 500)
                .trait(Trait.ENEMY_SIGHT, 300)
                .trait(Trait.ATTACK_RANGE, 3)
                .trait(Trait.ATTACK_POWER, 9)
                .trait(Trait.ATTACK_COOLDOWN, 0.8);
        assertThat(builder.build().blueprint).isEqualTo(FIXTURE.blueprint);
    }

    @Property(tries = 50, seed = "9")
    void writtenScenariosReadBackAndFitTheSchema(@ForAll long seed, @ForAll String name) {
        Scenario scenario = randomScenario(seed).with("name", Node.of(name));
        assertThat(Scenario.parse(scenario.toJson()).blueprint).isEqualTo(scenario.blueprint);
        assertThat(SCHEMA.validate(scenario.toJson(), InputFormat.JSON)).isEmpty();
    }

    @Test
    void theSchemaAcceptsTheFixtureAndRefusesMistakes() {
        assertThat(Scenario.parse(FIXTURE.toYaml()).blueprint).isEqualTo(FIXTURE.blueprint);
        assertThat(SCHEMA.validate(FIXTURE.toJson(), InputFormat.JSON)).isEmpty();
        assertThat(SCHEMA.validate(FIXTURE.toJson().replace("\"seats\"", "\"saets\""), InputFormat.JSON))
                .hasSize(1);
    }

    @ParameterizedTest
    @EnumSource(value = Trait.class, names = "FLIGHT", mode = EnumSource.Mode.EXCLUDE)
    void theSchemaKnowsEachNumericTraitsDefaultAndBounds(Trait trait) {
        JsonNode rule =
                new JsonMapper().readTree(Scenario.jsonSchema()).at("/definitions/traits/properties/" + trait.key());
        assertThat(Stream.of("default", "minimum", "maximum")
                        .map(key -> rule.get(key).asDouble()))
                .containsExactly(trait.defaultValue(), trait.min(), trait.max());
    }

    @Test
    void aMirroredColonyIsTheExactImageOfItsSource() {
        List<Cell> cells = playedBy(IDLE, FIXTURE).build().cells();
        for (int index = 0; index < 13; index++) {
            assertThat(cells.get(15 + index).x())
                    .isEqualTo(900 - cells.get(index).x());
            assertThat(cells.get(15 + index).y())
                    .isEqualTo(600 - cells.get(index).y());
        }
    }

    @Test
    void valuesAreSetByDottedPath() {
        Scenario changed = FIXTURE.with("colonies.blue.traits.speed", 90)
                .with("food[1].seats", "3")
                .with("food.*.amount", 7)
                .with("colonies.0.cells", "[{x: 5, y: 5}]");
        World world = playedBy(IDLE, changed).build();
        assertThat(world.cells()).extracting(cell -> cell.trait(Trait.SPEED)).containsExactly(60.0, 90.0, 90.0, 90.0);
        assertThat(world.food()).extracting(Food::seats).containsExactly(8, 3, 3, 3, 3, 3, 3);
        assertThat(world.foodLeft()).isEqualTo(49);
        assertThatThrownBy(() -> FIXTURE.with("colonies.bleu.traits.speed", 1))
                .hasMessageContaining("did you mean 'blue'");
        assertThatThrownBy(() -> FIXTURE.with("food.2.amount", 1)).hasMessageContaining("from 0 to 1");
        assertThatThrownBy(() -> FIXTURE.with("trait.speed", 1)).hasMessageContaining("did you mean 'traits'");
        assertThatThrownBy(() -> FIXTURE.with("seed.low", 1)).hasMessageContaining("one step too many");
    }

    @Test
    void aPolicyThatNobodyProvidesIsAskedFor() {
        assertThatThrownBy(() -> World.of(FIXTURE)).hasMessageContainingAll("colony 'red'", "add sim-ai");
    }
}

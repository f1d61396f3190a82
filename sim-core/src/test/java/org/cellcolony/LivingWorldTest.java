package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cellcolony.Fixtures.step;
import static org.cellcolony.LivingWorldSample.FIXTURES;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.order.Selection;
import org.cellcolony.rules.Contest;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Fields, diets, chance and genes in files, the builder, the schema, snapshots and frames. */
class LivingWorldTest {
    @Test
    void theBuilderSaysWhatAFileSaysAndBothFitTheSchema() {
        Scenario file = LivingWorldSample.scenario();
        Scenario built = Scenario.builder(300, 300)
                .contest(Contest.LOTTERY)
                .walls(Wall.rectangle(150, 0, 2, 200))
                .cellVariable("mark", 0.5)
                .field(Field.named("sugar", 20)
                        .diffusion(900)
                        .decay(0.1)
                        .concentration(0.01)
                        .amountAt(50, 50, 40)
                        .rateAt(250, 50, 3)
                        .amountIn(Selection.circle(50, 250, 40), 9)
                        .rateIn(Selection.rectangle(0, 0, 100, 300), 8))
                .field(Field.named("toxin", 30).diffusion(200))
                .foodKinds("grass")
                .food(Food.at(60, 60).kind("grass"), Food.at(240, 240))
                .trait(Trait.DEATH_RATE, 0.1)
                .trait(Trait.LIFETIME_SPREAD, 9)
                .trait(Trait.SPLIT_SPREAD, 0.5)
                .trait(Trait.MEALS_TO_SPLIT, 1)
                .gene("mark", 0, 1, 0.1, 0.5)
                .species(Species.named("grazer")
                        .diet(Map.of("grass", 1.5))
                        .prey(Map.of())
                        .uptake("sugar", 1, 0.01, 2)
                        .secretion("toxin", 1, 2))
                .colony(Colony.named("red")
                        .prey(Map.of("grazer", 2))
                        .harm("toxin", 500)
                        .cells(Cell.scattered(9)))
                .colony(Colony.named("blue").cells(Cell.scattered(20).species("grazer")))
                .at(0.5, Edit.addToField("toxin", 20, 20, 5))
                .at(0.7, Edit.setField("sugar", Selection.circle(250, 250, 50), 0.02))
                .at(0.9, Edit.addFood(Food.at(200, 100).kind("grass")))
                .measure("sugar", Measure.sum("sugar", Selection.all()))
                .measure("tasted", Measure.mean("sugar.atCell", Selection.all()))
                .build();
        Schema schema =
                SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(Scenario.jsonSchema());

        assertThat(LivingWorldSample.at(built, 45).firstDifference(LivingWorldSample.at(file, 45)))
                .isEmpty();
        assertThat(schema.validate(file.toJson(), InputFormat.JSON)).isEmpty();
        assertThat(schema.validate(built.toJson(), InputFormat.JSON)).isEmpty();
        assertThat(schema.validate(file.toJson().replace("\"half\"", "\"halve\""), InputFormat.JSON))
                .isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "world.contest, hunger", "fields.sugar.decay, 0.2", "fields.toxin.diffusion, 1",
                "fields.sugar.sources.1.rate, 4", "genes.mark.step, 0.2",
        "species.grazer.diet.grass, 1", "colonies.red.prey.grazer, 1", "species.grazer.uptake.sugar.half, 1",
                "species.grazer.secretion.toxin.max, 3", "colonies.red.harm.toxin, 1"
    })
    void theFullHashCoversEachSetting(String key, String value) {
        Scenario scenario = LivingWorldSample.scenario();

        assertThat(LivingWorldSample.at(scenario.with(key, value), 0).fullHash())
                .isNotEqualTo(LivingWorldSample.at(scenario, 0).fullHash());
    }

    @Test
    void theFixturesOfFormat3OfSnapshotsAndFormat2OfFramesOpen() throws IOException {
        World world = LivingWorldSample.at(LivingWorldSample.scenario(), 20);
        World restored = LivingWorldSample.restore(Snapshot.load(FIXTURES.resolve("format-3.snapshot")));
        Frame whole = Frame.fromBytes(Files.readAllBytes(FIXTURES.resolve("whole-format-2.frame")));
        assertThat(restored.firstDifference(world)).isEmpty();
        Frames.assertDrawnAlike(whole, world.frame());

        step(world, 25);
        step(restored, 25);
        assertThat(restored.hash()).isEqualTo(world.hash()).isEqualTo("6f6a0bbe31e5d7a3");
        Frames.assertDrawnAlike(
                Frame.fromBytes(Files.readAllBytes(FIXTURES.resolve("change-format-2.frame")), whole), world.frame());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            species.grazer.uptake | {suger: {rate: 1, half: 1}} | uptake.suger | no field 'suger'; did you mean 'sugar'?
            colonies.red.secretion | {toxn: 1} | secretion.toxn | did you mean 'toxin'?
            colonies.red.harm | {acid: 1} | harm.acid | choose from sugar, toxin
            colonies.red.harm | {toxin: 1,5} | harm.toxin | decimal point
            colonies.red.secretion | {toxin: {rate: 2, max: 1}} | toxin.max | below the rate
            colonies.red.uptake | {sugar: {rate: 2}} | uptake.sugar | 'half' is missing
            colonies.red.parameters | {field: suger} | 0.parameters | did you mean 'sugar'?
            schedule.0.field | toxic | schedule.0.field | did you mean 'toxin'?
            schedule.0.x | 151 | schedule.0 | inside a wall
            measures.0.of | suger | measures.0.of | did you mean 'sugar'?
            measures.0.of | sugar.x | measures.0 | take the mean or the sd
            measures.0.colony | red | measures.0 | add '.atCell'
            food.0.kind | gras | food.0.kind | no kind of food 'gras'; did you mean 'grass'?
            schedule.2.kind | hay | schedule.2.kind | no kind of food 'hay'
            species.grazer.diet | [gras] | diet.0 | did you mean 'grass'?
            foodKinds | [grass, grass] | foodKinds.1 | listed twice
            colonies.red.prey | {grazr: 1} | prey.grazr | no species or colony 'grazr'; did you mean 'grazer'?
            species.grazer.genes | {mrak: {min: 0, max: 1, step: 1}} | genes | no gene 'mrak'; did you mean 'mark'?
            species.grazer.genes | {speed: {min: 0, max: 99, step: 1}} | genes | under 'mutation'
            species.grazer.genes | {mark: {min: 1, max: 2, step: 1}} | genes | starts at 0.5
            fields.toxin.mesh | 0.001 | fields.1.mesh | 'toxin' would have 90,000,000,000 squares
            fields.toxin.diffusion | 1e9 | fields.1.diffusion | 'toxin' would need 277,778 substeps
            fields.toxin.concentration | 1e9 | fields.1.concentration | larger unit
            fields.sugar.sources.0 | {x: 5, y: 5} | sources.0 | give an 'amount'
            fields.sugar.sources.0.x | 900 | sources.0.x | from 0 to 300
            fields.sugar.sources.0.x | 151 | fields.0.sources.0 | inside a wall
            fields.sugar.sources.0 | {circle: [900, 0, 5], rate: 1} | fields.sugar.sources.0 | outside the world
            fields.+ | {name: sugar, mesh: 9} | fields.2.name | two fields
            fields.+ | {name: mark, mesh: 9} | fields.2.name | is a variable
            colonies.red.parameters | {field: 2} | 0.parameters | no field 2
            schedule.+ | {at: 1, do: setPolicy, colony: red, policy: classic, parameters: {homeField: suger}} | schedule.3.parameters | did you mean 'sugar'?
            colonies.red.uptake | {sugar: 2} | uptake.sugar | as in {rate: 1, half: 0.01}
            colonies.red.diet | grass | 0.diet | as in [a, b]
            colonies.red.diet | [sugar] | diet.0 | goes under 'uptake'
            colonies.red.mutation | {mark: {min: 0, max: 1, step: 1}} | mutation.mark | goes under 'genes'
            measures.0.take | count | measures.0.take | take the sum
            traits.lifetime | 5 | colonies.0 | longer than the lifetime
            world.contest | lotery | world.contest | did you mean 'lottery'?
            """)
    void badInputIsRefusedByName(String key, String value, String place, String cause) {
        assertThatThrownBy(
                        () -> LivingWorldSample.at(LivingWorldSample.scenario().with(key, value), 0))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll(place, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fields.toxin.mesh | 70 | 87% of the world's area
            fields.sugar.mesh | 0.3 | 1,000,000 squares and takes 500 substeps
            species.grazer.secretion.toxin | 1e-9 | count in a smaller unit
            colonies.red.diet | [grass] | no cell eats the bases of the kind 'plain'
            colonies.blue.team | red | only allies as their prey
            """)
    void whatCanHardlyWorkGetsAWarning(String key, String value, String warning) {
        Scenario sound = LivingWorldSample.scenario().with("fields.sugar.diffusion", 180);

        assertThat(LivingWorldSample.at(sound, 0).warnings()).isEmpty();
        assertThat(LivingWorldSample.at(sound.with(key, value), 0).warnings())
                .singleElement()
                .asString()
                .contains(warning);
    }
}

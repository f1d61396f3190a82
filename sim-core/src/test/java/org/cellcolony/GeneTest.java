package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.cellcolony.Fixtures.playedBy;

import java.util.List;
import java.util.Map;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.order.Selection;
import org.cellcolony.policy.Parameter;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicyProvider;
import org.cellcolony.policy.PolicySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Variables and parameters that mutate. All cells split once a second. */
class GeneTest {
    private static final Parameter PACE = Parameter.of("pace", 5, 0, 100);

    /** Its cells show the parameter that they play by. */
    private static final PolicyProvider SHOWING = new PolicyProvider() {
        @Override
        public String name() {
            return "showing";
        }

        @Override
        public List<Parameter> parameters() {
            return List.of(PACE);
        }

        @Override
        public Policy create(PolicySpec spec) {
            return (cell, next) -> next.show(spec.get(PACE));
        }
    };

    private static final CodeLoader LOADER = (name, code, type) -> SHOWING;

    private static Scenario growing(int cells) {
        return Worlds.plain(
                        "fields: [{name: broth, mesh: 1000, concentration: 1}]\nuptake: {broth: {rate: 3, half: 0}}")
                .with("traits.radius", 1)
                .with("colonies.red.cells", "[{count: " + cells + "}]");
    }

    private static Scenario evolving(String genes) {
        return growing(300)
                .with("colonies.*.policy", "Showing.java")
                .with("colonies.red.genes", genes)
                .withFile("Showing.java", new byte[] {1})
                .withCode(LOADER);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 0.25})
    void aNeutralGenesVarianceGrowsByAThirdOfTheSquaredStepAGeneration(double chance) {
        World world = Worlds.idle(
                growing(1000).with("genes.infected", "{min: -99, max: 99, step: 3, chance: " + chance + "}"));
        world.advance(3.5);

        assertThat(world.population()).isEqualTo(8000);
        assertThat(Math.pow(Measure.sd("infected", Selection.all()).of(world), 2))
                .isCloseTo(3 * chance * 9 / 3, withinPercentage(10));
    }

    @Test
    void eachCellPlaysByItsOwnValueWhichStartsAtTheColonys() {
        World world =
                World.of(evolving("{pace: {min: 15, max: 22, step: 3}}").with("colonies.red.parameters.pace", 20));
        Cell blue = world.addCell("blue", 500, 500);
        world.step();
        assertThat(world.colony("red").cells()).allMatch(cell -> cell.signal() == 20);
        assertThat(List.of(blue.signal(), blue.variable("pace"))).containsOnly(5.0);

        world.advance(3.5);
        assertThat(world.colony("red").cells()).hasSize(2400).allMatch(cell -> cell.signal() == cell.variable("pace"));
        Selection red = Selection.all().ofColony("red");
        assertThat(List.of(
                        Measure.min("signal", red).of(world),
                        Measure.max("signal", red).of(world)))
                .containsExactly(15.0, 22.0);
        assertThat(Measures.of(world.scenario()).meansOf(world.colony("blue")).get("mean.pace"))
                .isNaN();

        world.edit(Edit.setVariable(red, "pace", 500));
        world.step();
        assertThat(Measure.min("signal", red).of(world)).isEqualTo(PACE.max());
    }

    @Test
    void parametersEvolveAlikeOnThreadsInAForkAndAfterARestore() {
        Scenario scenario = evolving("{pace: {min: 0, max: 50, step: 3}}");
        World world = World.of(scenario);
        world.advance(1.5);
        try (World threaded = World.builder(scenario).threads(3).build()) {
            threaded.advance(1.5);
            List<World> all = List.of(
                    world,
                    threaded,
                    world.fork(),
                    Snapshot.fromBytes(world.snapshot().toBytes())
                            .withCode(LOADER)
                            .restore());
            for (World each : all) {
                assertThat(each.addCell("red", 5, 5).variable("pace")).isEqualTo(5);
                each.advance(2);
            }

            assertThat(all).extracting(World::fullHash).containsOnly(world.fullHash());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {pase: {min: 0, max: 9, step: 1}}   | no gene 'pase'; did you mean 'pace'?
            {pace: {min: 0, max: 999, step: 1}} | what the policy allows, from 0 to 100
            {pace: {min: 6, max: 9, step: 1}}   | pace starts at 5
            {broth: {min: 0, max: 9, step: 1}}  | cannot be named 'broth'
            """)
    void aGeneThatTheCodeDoesNotTakeIsRefusedBeforeTheFirstTick(String genes, String cause) {
        assertThatThrownBy(() -> World.of(evolving(genes)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aNewPolicyKeepsWhatHasEvolvedUnlessItIsGivenAValue() {
        World world = World.of(evolving("{pace: {min: 0, max: 50, step: 3}}"));
        Measure spread = Measure.sd("pace", Selection.all());
        PolicySpec showing = PolicySpec.of("Showing.java");
        world.advance(1.5);
        double evolved = spread.of(world);

        world.edit(Edit.setPolicy("red", showing));
        assertThatThrownBy(() -> world.edit(Edit.setPolicy("red", showing.with("pace", 60))))
                .hasMessageContaining("outside its gene's bounds");
        assertThat(spread.of(world)).isPositive().isEqualTo(evolved);
        world.edit(Edit.setPolicy("red", showing.with("pace", 40)));
        world.step();
        assertThat(world.cells()).allMatch(cell -> cell.signal() == 40);
    }

    @Test
    void aHostsPolicyEvolvesOnlyIfItSaysWhatMadeIt() {
        Scenario scenario =
                growing(1).with(Map.of("variables.cell.pace", 5, "genes.pace", "{min: 0, max: 50, step: 3}"));
        PolicySpec spec = PolicySpec.of("showing");
        World made =
                playedBy(SHOWING.create(spec).madeBy(SHOWING, spec), scenario).build();
        World wrapped = playedBy(SHOWING.create(spec).madeBy(SHOWING, spec).named(spec), scenario)
                .build();
        made.advance(1.5);
        wrapped.advance(1.5);

        assertThat(made.cells())
                .hasSize(2)
                .allMatch(cell -> cell.signal() == cell.variable("pace") && cell.signal() != 5);
        assertThat(wrapped.cells()).hasSize(2).allMatch(cell -> cell.signal() == 5);
    }
}

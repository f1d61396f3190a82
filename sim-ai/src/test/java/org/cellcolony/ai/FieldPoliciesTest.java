package org.cellcolony.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.cellcolony.Colony;
import org.cellcolony.Edit;
import org.cellcolony.Measure;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.ai.internal.scripted.Chemotaxis;
import org.cellcolony.ai.learn.Observation;
import org.cellcolony.order.Selection;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The policies that follow a field. The studies in the examples hold them against theory. */
class FieldPoliciesTest {
    private static final String DISH = """
            world: {width: 400, height: 400, tickSeconds: 0.1}
            walls: [{x: 190, y: 100, width: 20, height: 200}]
            fields:
              - {name: trail, mesh: 10, decay: 0.05}
              - {name: scent, mesh: 10, diffusion: 500, decay: 0.1, sources: [{x: 50, y: 200, rate: 100}]}
            traits: {radius: 1, starveAfter: 1000, mealsToSplit: 1000}
            secretion: {trail: {max: 1}}
            colonies: [{name: red, cells: [{x: 100, y: 200, count: 60}]}]
            """;

    @ParameterizedTest
    @CsvSource({"3, 0, 120", "-3, 280, 400"})
    void chemotaxisClimbsOrFleesTheFieldThatItNames(double sensitivity, double least, double most) {
        World world = World.of(Scenario.parse(DISH)
                .with("colonies.red.policy", "chemotaxis")
                .with("colonies.red.parameters", "{field: scent, sensitivity: " + sensitivity + "}"));
        world.advance(60);

        assertThat(Measure.mean("x", Selection.all()).of(world)).isBetween(least, most);
    }

    @Test
    void trailFollowersFindFoodBehindAWallAndComeBackForMore() {
        World world = World.of(Scenario.parse(DISH + "food: [{x: 330, y: 200, radius: 20, amount: 1000}]")
                .with("colonies.red.policy", "trail"));
        world.advance(90);

        assertThat(world.colony("red").meals()).isGreaterThan(2 * 60);
        assertThat(Measure.count(Selection.all().where("x", 0, 190)).of(world)).isGreaterThan(10);
        assertThat(world.colony("red").impossibleIntentions()).isZero();
    }

    @Test
    void aFieldBeyondTheListOfAHandedInPolicyFailsTheRunByName() {
        Policy fifth =
                new Chemotaxis.Provider().create(PolicySpec.of("chemotaxis").with("field", 2));
        World world = World.builder(Scenario.parse(DISH))
                .policy("red", (cell, next) -> fifth.decide(cell, next))
                .build();

        assertThatThrownBy(world::run).hasMessageContainingAll("'field' is 2", "[trail, scent]");
    }

    @Test
    void aForagerRunsFromWhatHuntsItThoughItHasNoEnemy() {
        World world = World.of(Scenario.parse("""
                world: {width: 900, height: 900}
                colonies:
                  - {name: hare, policy: forager, prey: {}, cells: [{x: 400, y: 400}]}
                  - {name: fox, policy: idle, cells: [{x: 380, y: 400}]}
                """));
        world.advance(1.5);

        assertThat(world.colony("hare").cells()).singleElement().matches(hare -> hare.x() > 430 && hare.y() == 400);
    }

    @Test
    void anEditNamesAFieldAsAScenarioDoes() {
        World world = World.of(Scenario.parse(DISH));
        Edit edit = Edit.addColony(Colony.named("blue").policy("chemotaxis").parameter("field", "scent"));
        world.edit(Edit.parse(edit.toJson()));

        assertThat(world.snapshot().policies().get("blue").parameters()).containsEntry("field", 1.0);
    }

    @Test
    void aLearnerSeesWhatHuntsItAndNoBaseThatItCannotEatFrom() {
        float[] seen = new float[Observation.features().size()];
        Policy observing = (cell, next) -> Observation.write(cell, seen, 0);
        World world =
                World.builder(Scenario.parse("""
                        world: {width: 900, height: 900}
                        foodKinds: [grass]
                        food: [{x: 400, y: 400, kind: grass}, {x: 600, y: 400}]
                        colonies:
                          - {name: hare, diet: [grass], prey: {}, cells: [{x: 400, y: 400}]}
                          - {name: fox, policy: idle, cells: [{x: 200, y: 400}]}
                        """)).policy("hare", observing).build();
        world.advance(1.5);

        assertThat(Stream.of("enemy.seen", "base.seen", "freeBase.seen")
                        .map(name -> seen[Observation.features().indexOf(name)]))
                .containsExactly(1f, 1f, 0f);
    }
}

package org.cellcolony.ai.learn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.cellcolony.Cell;
import org.cellcolony.Colony;
import org.cellcolony.Food;
import org.cellcolony.Scenario;
import org.cellcolony.Snapshot;
import org.cellcolony.World;
import org.cellcolony.ai.Policies;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.SeenCell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrainerTest {
    private static TrainerBuilder quick() {
        return Trainer.builder(Scenarios.duel().with("stop.seconds", 12), "red")
                .against(Policies.classic())
                .againstPastSelves()
                .games(8);
    }

    private static Trainer stepped(Trainer trainer, int generations) {
        try (trainer) {
            IntStream.range(0, generations).forEach(generation -> trainer.step());
            return trainer;
        }
    }

    private static long meals(Scenario scenario, Network network) {
        return LongStream.range(0, 5)
                .map(seed -> {
                    World world = World.builder(scenario)
                            .seed(seed)
                            .policy("red", network.asPolicy())
                            .build();
                    world.run();
                    return world.colony("red").meals();
                })
                .sum();
    }

    @Test
    void neitherThreadsNorAResumeChangeAWeight() {
        Trainer unbroken = stepped(quick().threads(1).build(), 13);
        byte[] checkpoint = stepped(quick().threads(3).build(), 11).checkpoint();

        assertThat(stepped(quick().threads(2).resume(checkpoint, "c"), 2).checkpoint())
                .isEqualTo(unbroken.checkpoint());
        assertThat(stepped(quick().seed(2).build(), 0).network().toJson())
                .isNotEqualTo(stepped(quick().build(), 0).network().toJson());
        assertThatThrownBy(() -> quick().seed(2).resume(checkpoint, "c"))
                .hasMessageContaining("seed was '1', and is now '2'");
    }

    @Test
    void learningBeatsTheUntrainedNetworkAndRandomPlay() {
        Scenario duel = Scenarios.duel().with("stop.seconds", 40);
        Network untrained = Trainer.builder(duel, "red").build().network();
        Network trained = stepped(Trainer.builder(duel, "red").build(), 15).network();

        assertThat(meals(duel, trained)).isGreaterThan(meals(duel, untrained) + 5 * 50);
        for (Policy opponent : List.of(untrained.asPolicy(), Policies.random())) {
            for (long seed = 0; seed < 10; seed++) {
                World world = World.builder(duel)
                        .seed(seed)
                        .policy("red", opponent)
                        .policy("blue", trained.asPolicy())
                        .build();
                world.run();
                assertThat(world.winner().map(Colony::name)).hasValue("blue");
            }
        }
    }

    @Test
    void theFirstGenerationFindsPreferencesThatBeatClassic() {
        Policy learned = stepped(Trainer.builder(Scenarios.duel(), "red").build(), 1)
                .network()
                .asPolicy();

        for (long seed = 1; seed <= 4; seed++) {
            World world = World.builder(Scenarios.duel())
                    .seed(seed)
                    .policy("red", learned)
                    .build();
            world.run();
            assertThat(world.winner().map(Colony::name)).hasValue("red");
        }
    }

    /** A meal here takes two actions, a walk and a bite, and neither pays alone. */
    @Test
    void evolutionLearnsWhatNoPreferenceFinds() {
        Scenario apart = Scenario.builder(600, 600)
                .colony(Colony.named("red").cells(Cell.at(150, 150).count(6).spread(20)))
                .food(Food.at(350, 150).regrowth(2))
                .stopAfter(40)
                .build();
        Network untrained = stepped(Trainer.builder(apart, "red").build(), 0).network();

        assertThat(stepped(Trainer.builder(apart, "red").build(), 1).network().toJson())
                .isEqualTo(untrained.toJson());
        assertThat(meals(apart, untrained)).isZero();
        assertThat(meals(
                        apart,
                        stepped(Trainer.builder(apart, "red").build(), 15).network()))
                .isGreaterThan(5 * 50);
    }

    /** Killing the few neighbours wins the game, and is all that an order of preference finds. Eating would pay far more. */
    @ParameterizedTest
    @ValueSource(longs = {3, 14, 18})
    void aPoorOrderOfPreferenceDoesNotKeepEvolutionFromABetterWay(long seed) {
        Scenario scenario = Scenario.builder(600, 600)
                .colony(Colony.named("red").cells(Cell.at(150, 150).count(6).spread(20)))
                .colony(Colony.named("blue").cells(Cell.at(450, 450).count(6).spread(20)))
                .food(Food.at(350, 150).regrowth(2))
                .stopAfter(40)
                .build();
        Policy guard = (cell, next) -> {
            SeenCell enemy = cell.nearestEnemy();
            if (enemy != null && enemy.distance() < 60) {
                next.attack(enemy);
            }
        };

        Trainer trainer = stepped(
                Trainer.builder(scenario, "red").against(guard).seed(seed).build(), 20);

        assertThat(trainer.curve().get(19).fitness()).isGreaterThan(0.6);
    }

    @Test
    void pastSelvesPlayNoPartInTheFirstGeneration() {
        TrainerBuilder training = Trainer.builder(Scenarios.duel().with("stop.seconds", 30), "red")
                .against(Policies.classic());
        Trainer without = stepped(training.build(), 1);

        assertThat(stepped(training.againstPastSelves().build(), 1)
                        .curve()
                        .get(0)
                        .fitness())
                .isEqualTo(without.curve().get(0).fitness());
    }

    @Test
    void aSnapshotCarriesTheWeightsAndTheStandingActions() {
        Policy learned = stepped(quick().build(), 5).network().asPolicy();
        World world = World.builder(Scenarios.duel()).policy("red", learned).build();
        world.runFor(7.15);
        World restored = Snapshot.fromBytes(world.snapshot().toBytes()).restore();

        world.runFor(20);
        restored.runFor(20);
        assertThat(restored.hash()).isEqualTo(world.hash());
    }

    @Test
    void aFaultyFileIsRefusedByItsCause() {
        String json = quick().build().network().toJson();
        Map<String, String> faults = Map.of(
                json.substring(0, 500),
                "cut off",
                "",
                "the file is empty",
                "{}",
                "not a network",
                json.replace("\"format\" : 1", "\"format\" : 3"),
                "format 3 is newer",
                json.replace("Version\" : 1", "Version\" : 7"),
                "observation version 7",
                json.replaceFirst("\"hunger\"", "\"thirst\""),
                "hidden: 'hunger' is missing",
                json.replaceFirst("\"age\" : \\[", "$0 1,"),
                "hidden.age: expected 8 numbers, but found 9",
                json.replaceFirst("(\"age\" : \\[)[^,]*", "$1 1e99"),
                "hidden.age.0: expected a finite number",
                json.replaceFirst("(\"age\" : \\[)[^,]*", "$1 \"NaN\""),
                "hidden.age.0: 'NaN' is not allowed; give a finite number",
                json.replaceFirst("\"hidden\" : \\{[^}]*}", "\"hidden\" : 5"),
                "hidden: expected keys with values");

        assertThat(Network.fromJson(json.getBytes(UTF_8), "n.json").toJson()).isEqualTo(json);
        faults.forEach((text, cause) -> assertThatThrownBy(() -> Network.fromJson(text.getBytes(UTF_8), "n.json"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("n.json", cause)
                .hasMessageNotContaining("\n"));
    }
}

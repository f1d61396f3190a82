package org.cellcolony.ai.learn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.World;
import org.cellcolony.ai.Policies;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.ai.observe.Observers;
import org.cellcolony.error.InvalidInputException;
import org.junit.jupiter.api.Test;

class PpoTest {
    private static TrainerBuilder training() {
        return Trainer.builder(Scenarios.duel().with("stop.seconds", 25), "red")
                .alsoOn(List.of(
                        Scenarios.level(1).with("stop.seconds", 15),
                        Scenarios.level(2).with("stop.seconds", 15)))
                .method(TrainingMethod.PPO)
                .observer(Observers.parse("basic+tactics"))
                .actionSet(ActionSet.basic().withTactics())
                .against(Policies.idle())
                .againstPastSelves()
                .games(4);
    }

    private static Trainer after(int generations, Trainer trainer) {
        try (trainer) {
            IntStream.range(0, generations).forEach(generation -> trainer.step());
            return trainer;
        }
    }

    @Test
    void theWeightsAreTheSameOnAnyThreadsAndAfterAResume() {
        Trainer unbroken = after(4, training().threads(1).build());
        byte[] halfway = after(2, training().threads(3).build()).checkpoint();

        assertThat(after(2, training().threads(2).resume(halfway, "half")).checkpoint())
                .isEqualTo(unbroken.checkpoint());
        Network network = Network.fromJson(unbroken.network().toJson().getBytes(UTF_8), "file");
        assertThat(network.weights).isEqualTo(unbroken.network().weights);
        assertThat(network.observer().name()).isEqualTo("basic-v1+tactics-v1");
        assertThat(network.actionSet().actions()).endsWith("claim_objective");
        // The command that made the generalist must go on making it.
        assertThat(Arrays.hashCode(network.weights)).isEqualTo(1670290611);
    }

    @Test
    void itLearnsToFeed() {
        Network network = after(30, training().build()).network();
        World world = World.builder(Scenarios.duel())
                .policy("red", network.asPolicy())
                .build();
        world.runFor(25);

        assertThat(world.colony("red").population()).isGreaterThanOrEqualTo(20);
    }

    @Test
    void aCheckpointWithOtherNewSettingsIsRefusedByName() {
        byte[] checkpoint = after(0, training().build()).checkpoint();
        Map<String, TrainerBuilder> others = Map.of(
                "method was 'ppo'", training().method(TrainingMethod.EVOLUTION),
                "observer was", training().observer(Observers.basic()),
                "action set was", training().actionSet(ActionSet.basic()),
                "further scenarios was", training().alsoOn(List.of(Scenarios.maze())));

        others.forEach((cause, other) -> assertThatThrownBy(() -> other.resume(checkpoint, "saved"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause));
        assertThatThrownBy(() -> training().actionSet(ActionSet.basic().withHeading()))
                .hasMessageContaining("has controls");
    }

    @Test
    void theGradientIsTheSlopeOfTheOutputs() {
        Random random = new Random(1);
        Perceptron perceptron = new Perceptron(5, 6, 3);
        Stream.of(perceptron.rows)
                .forEach(row ->
                        IntStream.range(0, row.length).forEach(index -> row[index] = (float) random.nextGaussian()));
        float[] observation = {0.5f, 0, -1, 0.25f, 1};
        Perceptron gradient = perceptron.zeros();
        Perceptron.Pass pass = perceptron.newPass();
        float before = pass.forward(observation)[1];
        pass.backward(observation, new float[] {0, 1, 0}, gradient);

        for (int row = 0; row < perceptron.rows.length; row++) {
            for (int index = 0; index < perceptron.rows[row].length; index++) {
                float weight = perceptron.rows[row][index];
                perceptron.rows[row][index] += 0.001f;
                assertThat((pass.forward(observation)[1] - before) / 0.001)
                        .isCloseTo(gradient.rows[row][index], within(0.01));
                perceptron.rows[row][index] = weight;
            }
        }
    }
}

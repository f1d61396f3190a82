package org.cellcolony.ai.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LayerTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 8, 13, 16})
    void aNetworkOfAnyWidthGivesTheBitsOfPlainSums(int hidden) {
        SplittableRandom random = new SplittableRandom(hidden);
        float[] weights = new float[(1 + Observation.SIZE) * hidden + (1 + Observation.SIZE + hidden) * Action.COUNT];
        IntStream.range(0, weights.length).forEach(index -> weights[index] = (float) random.nextDouble(-1, 1));
        float[] inputs = new float[Observation.SIZE + hidden];
        IntStream.range(0, Observation.SIZE)
                .forEach(index -> inputs[index] = index % 3 == 0 ? 0 : (float) random.nextDouble(-1, 1));
        float[] scores = new float[Action.COUNT];

        new Network(Layout.BASIC, hidden, 1, weights).score(1, inputs, scores);

        for (int unit = 0; unit < hidden; unit++) {
            inputs[Observation.SIZE + unit] = Math.max(0, sum(weights, unit, hidden, inputs, Observation.SIZE));
        }
        for (int action = 0; action < Action.COUNT; action++) {
            assertThat(scores[action])
                    .isEqualTo(sum(
                            weights, (1 + Observation.SIZE) * hidden + action, Action.COUNT, inputs, inputs.length));
        }
    }

    private static float sum(float[] weights, int bias, int step, float[] inputs, int length) {
        float sum = weights[bias];
        for (int input = 0; input < length; input++) {
            sum += inputs[input] * weights[bias + (1 + input) * step];
        }
        return sum;
    }
}

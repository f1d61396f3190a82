package org.cellcolony.ai.onnx;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.cellcolony.ai.Policies;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.ai.contest.Standing;
import org.cellcolony.ai.contest.Tournament;
import org.cellcolony.ai.learn.Action;
import org.cellcolony.ai.learn.Observation;
import org.junit.jupiter.api.Test;

/** The fixtures come from python/examples/train_ppo.py, with --out and --record. */
class PpoExampleTest {
    private static final Path FIXTURES = Path.of("src/test/resources/fixtures");

    private final OnnxModel model = OnnxModel.load(FIXTURES.resolve("ppo-observation-1.onnx"));

    @Test
    void javaPicksTheActionsThatPythonPicked() throws IOException {
        List<String> lines = Files.readAllLines(FIXTURES.resolve("ppo-observation-1.csv"));
        assertThat(lines.get(0)).isEqualTo("action," + String.join(",", Observation.features()));
        List<String[]> rows =
                lines.stream().skip(1).map(line -> line.split(",", -1)).toList();
        float[] observations = new float[rows.size() * Observation.SIZE];
        for (int i = 0; i < observations.length; i++) {
            observations[i] = Float.parseFloat(rows.get(i / Observation.SIZE)[1 + i % Observation.SIZE]);
        }
        float[] scores = new float[rows.size() * Action.COUNT];
        model.score(rows.size(), observations, scores);

        List<Action> inPython =
                rows.stream().map(row -> Action.of(Integer.parseInt(row[0]))).toList();
        assertThat(inPython.stream().distinct()).hasSizeGreaterThan(2);
        assertThat(IntStream.range(0, rows.size())
                        .mapToObj(row -> Action.best(scores, row * Action.COUNT, observations, row * Observation.SIZE)))
                .containsExactlyElementsOf(inPython);
    }

    @Test
    void itBeatsRandomWithTheWholeIntervalAboveAHalf() {
        Standing best = Tournament.of(Scenarios.duel())
                .enter("ppo", model.asPolicy())
                .enter("random", Policies.random())
                .games(30)
                .run()
                .standings()
                .get(0);
        assertThat(best.policy()).isEqualTo("ppo");
        assertThat(best.score().low95()).isGreaterThan(0.5);
    }
}

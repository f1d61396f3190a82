package org.cellcolony.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.cellcolony.Scenario;
import org.cellcolony.ai.contest.Tournament;
import org.cellcolony.policy.Policy;
import org.junit.jupiter.api.Test;

/** A sample of the games behind its table in docs/training.md. */
class GeneralistTest {
    private static final List<Scenario> TRAINED_ON = List.of(Scenarios.duel(), Scenarios.maze(), Scenarios.siege());

    private static double score(Stream<Scenario> scenarios, Policy opponent, int games) {
        return scenarios
                .flatMap(scenario -> Tournament.of(scenario)
                        .enter("generalist", Policies.generalist())
                        .enter("opponent", opponent)
                        .games(games)
                        .run()
                        .standings()
                        .stream())
                .filter(standing -> standing.policy().equals("generalist"))
                .mapToDouble(standing -> standing.score().value())
                .average()
                .orElseThrow();
    }

    @Test
    void itBeatsTheChampionAndTheStrongestScriptOnEachScenarioOfItsTraining() {
        for (Scenario scenario : TRAINED_ON) {
            assertThat(score(Stream.of(scenario), Policies.champion(), 10)).isGreaterThanOrEqualTo(0.7);
            assertThat(score(Stream.of(scenario), Policies.conqueror(), 4)).isGreaterThanOrEqualTo(0.9);
        }
    }

    @Test
    void itBeatsTheChampionOnLevelsThatItHasNotSeen() {
        Stream<Scenario> levels = LongStream.rangeClosed(1001, 1010).mapToObj(Scenarios::level);

        assertThat(score(levels, Policies.champion(), 2)).isGreaterThanOrEqualTo(0.7);
    }
}

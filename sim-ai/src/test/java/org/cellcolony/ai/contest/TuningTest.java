package org.cellcolony.ai.contest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongPredicate;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.error.InvalidInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TuningTest {
    private static final int CANDIDATES = 8;
    private static final int GENERATIONS = 10;

    @Test
    void aKeyWithNoEffectEndsTheSearchAfterTwoGenerations() {
        AtomicLong played = new AtomicLong();
        Tuning.builder(Scenarios.duel().with("stop.seconds", 10).with("colonies.red.policy", "idle"), "red")
                .vary("speed", 40, 120)
                .games(1)
                .checkGames(1)
                .onProgress(played::set)
                .build()
                .run();

        // The start, two generations, the play-off of their leaders, and the check.
        assertThat(played).hasValue(1 + 2 * CANDIDATES + 2 * 4 + 2);
    }

    @Test
    void onlyTwoTiedGenerationsInARowEndASearch() {
        assertThat(generationsPlayed(generation -> true)).isEqualTo(2);
        assertThat(generationsPlayed(generation -> generation >= 3)).isEqualTo(5);
        assertThat(generationsPlayed(generation -> generation % 2 == 0)).isEqualTo(GENERATIONS);
        assertThat(generationsPlayed(generation -> false)).isEqualTo(GENERATIONS);
    }

    /** Generations count from 0. Fitness differs with the seeds even where it is tied. */
    private static long generationsPlayed(LongPredicate isTied) {
        AtomicLong candidates = new AtomicLong(-1);
        new Search(2, GENERATIONS, 1, 7).best((position, seeds) -> {
            boolean isPlayOff = seeds.length > 1;
            return isPlayOff || isTied.test(candidates.getAndIncrement() / CANDIDATES)
                    ? (double) (seeds[0] % 100)
                    : position[0] + position[1];
        });
        return candidates.get() / CANDIDATES;
    }

    @ParameterizedTest
    @ValueSource(strings = {"colonies.*.traits.speed", "colonies.0.traits.speed", "colonies[red].traits.speed"})
    void twoKeysForOneValueAreRefused(String key) {
        TuningBuilder tuning =
                Tuning.builder(Scenarios.duel(), "red").vary("speed", 40, 120).vary("colonies.1.traits.armour", 0, 1);

        assertThatThrownBy(() -> tuning.vary(key, 40, 120))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll(key, "colonies.red.traits.speed");
    }
}

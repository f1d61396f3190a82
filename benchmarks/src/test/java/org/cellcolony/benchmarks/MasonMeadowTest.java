package org.cellcolony.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.cellcolony.World;
import org.cellcolony.WorldBuilder;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.benchmarks.mason.MasonMeadow;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MasonMeadowTest {
    private static final int SIDE = 10;
    private static final int SEEDS = 4;
    private static final int TICKS_PER_SAMPLE = 100;

    /** From 5 s to 65 s, which is the benchmark's window. */
    private static final int SAMPLES = 13;

    private static final double TOLERANCE = 0.05;

    private static final double[] PEER = meanCurve(SEEDS, seed -> {
        MasonMeadow meadow = new MasonMeadow(seed, SIDE, 40, 200);
        meadow.start();
        return curve(meadow::step, meadow::population);
    });

    @Test
    void itsPopulationCurveAgreesWithOurs() {
        assertThat(widestGap(ours(SEEDS, builder -> builder))).isLessThan(TOLERANCE);
    }

    @ParameterizedTest
    @CsvSource({"ENEMY_SIGHT, 450", "FEED_INTERVAL, 4", "ATTACK_POWER, 5"})
    void aWrongRuleWouldNotAgree(Trait trait, double value) {
        assertThat(widestGap(ours(1, builder -> builder.trait(trait, value)))).isGreaterThan(2 * TOLERANCE);
    }

    private static double widestGap(double[] curve) {
        return IntStream.range(0, SAMPLES)
                .mapToDouble(sample -> Math.abs(PEER[sample] / curve[sample] - 1))
                .max()
                .orElseThrow();
    }

    private static double[] ours(int seeds, UnaryOperator<WorldBuilder> change) {
        return meanCurve(seeds, seed -> {
            try (World world = change.apply(
                            World.builder(Scenarios.meadow(SIDE)).seed(seed))
                    .build()) {
                return curve(world::step, world::population);
            }
        });
    }

    private static double[] meanCurve(int seeds, IntFunction<int[]> run) {
        List<int[]> curves = IntStream.rangeClosed(1, seeds).mapToObj(run).toList();
        return IntStream.range(0, SAMPLES)
                .mapToDouble(sample -> curves.stream()
                        .mapToInt(curve -> curve[sample])
                        .average()
                        .orElseThrow())
                .toArray();
    }

    private static int[] curve(Runnable step, IntSupplier population) {
        int[] curve = new int[SAMPLES];
        for (int sample = 0; sample < SAMPLES; sample++) {
            for (int tick = 0; tick < TICKS_PER_SAMPLE; tick++) {
                step.run();
            }
            curve[sample] = population.getAsInt();
        }
        return curve;
    }
}

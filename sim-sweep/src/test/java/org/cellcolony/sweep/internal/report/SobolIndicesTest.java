package org.cellcolony.sweep.internal.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.LongToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.sweep.internal.plan.Design;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SobolIndicesTest {
    private static final String THREE_ANGLES =
            "vary: {a: %s, b: %1$s, c: %1$s}\n".formatted("{min: " + -Math.PI + ", max: " + Math.PI + "}");

    /** Of Ishigami's function with a = 7 and b = 0.1, whose variance is 13.8446. */
    private static final double[] FIRST = {0.3139, 0.4424, 0};

    private static final double[] TOTAL = {0.5576, 0.4424, 0.2437};

    private static double ishigami(double[] x) {
        return Math.sin(x[0]) + 7 * Math.pow(Math.sin(x[1]), 2) + 0.1 * Math.pow(x[2], 4) * Math.sin(x[0]);
    }

    private static List<SobolIndices.Entry> indices(Design design, LongToDoubleFunction values) {
        return SobolIndices.of(Sweeps.measuring(design, values)).get("measure.y");
    }

    private static double[] values(
            List<SobolIndices.Entry> entries, Function<SobolIndices.Entry, SobolIndices.Index> which) {
        return entries.stream()
                .limit(3)
                .map(which)
                .mapToDouble(SobolIndices.Index::value)
                .toArray();
    }

    @ParameterizedTest
    @CsvSource({"1, independent", "2, independent", "3, paired", "4, paired"})
    void ishigamisIndicesAreFoundWhateverTheMean(int seed, String seeds) {
        Design design = Sweeps.design(
                THREE_ANGLES + "sample: {method: sobol, count: 2048}\nseed: " + seed + "\nseeds: " + seeds);

        List<SobolIndices.Entry> entries = indices(design, run -> 1e6 + ishigami(Sweeps.numbersOf(design, run)));

        assertThat(values(entries, SobolIndices.Entry::first)).containsExactly(FIRST, within(0.03));
        assertThat(values(entries, SobolIndices.Entry::total)).containsExactly(TOTAL, within(0.03));
    }

    @Test
    void chanceGetsItsOwnShareAndIsTakenOffTheTotals() {
        Design design = Sweeps.design(THREE_ANGLES + "sample: {method: sobol, count: 4096}\nreplicates: 3");

        // As much variance again as the function has.
        List<SobolIndices.Entry> entries = indices(
                design,
                run -> ishigami(Sweeps.numbersOf(design, run)) + Math.sqrt(13.8446) * Sweeps.luckOf(design, run));

        assertThat(entries).map(SobolIndices.Entry::key).containsExactly("a", "b", "c", "seed");
        assertThat(values(entries, SobolIndices.Entry::total))
                .containsExactly(DoubleStream.of(TOTAL).map(index -> index / 2).toArray(), within(0.03));
        assertThat(entries.get(3).total().value()).isCloseTo(0.5, within(0.03));
    }

    @Test
    void theIntervalsOfAKeyWithNoEffectCoverZeroNineteenTimesInTwenty() {
        List<SobolIndices.Entry> idle = IntStream.range(0, 200)
                .mapToObj(seed -> {
                    Design design = Sweeps.design(
                            "vary: {a: {min: 0, max: 4}, idle: {min: 0, max: 1}}\nsample: {method: sobol, count: 128}\nseed: "
                                    + seed);
                    return indices(design, run -> Sweeps.numbersOf(design, run)[0] + Sweeps.luckOf(design, run))
                            .get(1);
                })
                .toList();

        for (Stream<SobolIndices.Index> indices : List.of(
                idle.stream().map(SobolIndices.Entry::first), idle.stream().map(SobolIndices.Entry::total))) {
            long covering = indices.filter(index ->
                            index.interval().low() <= 0 && index.interval().high() >= 0)
                    .count();
            // 190 are expected, and all but 1 in 100 counts lie this near.
            assertThat(covering).isBetween(182L, 197L);
        }
    }

    @Test
    void aDrawWithAFailedRunIsLeftOutAndAConstantHasNoIndices() {
        Design design = Sweeps.design(THREE_ANGLES + "sample: {method: sobol, count: 8}\ntogether: [a, c]");

        List<SobolIndices.Entry> entries = indices(design, run -> run == 3 ? Double.NaN : 0.1);

        assertThat(entries).map(SobolIndices.Entry::key).containsExactly("a & c", "b", "seed");
        assertThat(entries).allSatisfy(entry -> {
            assertThat(entry.draws()).isEqualTo(7);
            assertThat(entry.total()).isEqualTo(SobolIndices.Index.NONE);
        });
    }

    @ParameterizedTest
    @CsvSource({"32, 0.02, 0", "256, 0.02, 0", "256, 0.2, 200"})
    void anOutcomeOfYesOrNoGetsIntervalsOnlyIfEnoughDrawsHaveIt(int count, double chance, int withIntervals) {
        List<SobolIndices.Entry> idle = IntStream.range(0, 200)
                .mapToObj(seed -> {
                    Design design =
                            Sweeps.design("vary: {a: {min: 0, max: 2}, idle: [1, 2]}\nsample: {method: sobol, count: "
                                    + count + "}\nseed: " + seed);
                    return indices(
                                    design,
                                    run -> new SplittableRandom(design.seedOf(run)).nextDouble()
                                                    < chance * Sweeps.numbersOf(design, run)[0]
                                            ? 1
                                            : 0)
                            .get(1);
                })
                .filter(entry -> !Double.isNaN(entry.first().interval().low()))
                .toList();

        assertThat(idle).hasSize(withIntervals);
        assertThat(idle.stream()
                        .map(entry -> entry.first().interval())
                        .filter(first -> first.low() > 0 || first.high() < 0))
                .hasSizeLessThanOrEqualTo(18);
        assertThat(idle.stream()
                        .map(entry -> entry.total().interval())
                        .filter(total -> total.low() > 0 || total.high() < 0))
                .hasSizeLessThanOrEqualTo(18);
    }
}

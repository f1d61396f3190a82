package org.cellcolony.sweep.internal.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.cellcolony.sweep.internal.plan.Design;
import org.cellcolony.sweep.internal.storage.Results;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ComparisonsTest {
    private static final int OWN_MEASURE = 1;
    private static final int RED_WINS = 8;

    private static double[] firstDifference(Results results, int axis, int measure) {
        return Sweeps.figures(results).comparisons().stream()
                .filter(comparison -> comparison.axis() == axis)
                .findFirst()
                .orElseThrow()
                .figures()
                .get(measure)
                .get(0)
                .get(0);
    }

    /** A seed's luck bends the effect of every key, as it does in a world. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "vary: {idle: {min: 0, max: 1}, a: {min: 0, max: 1}}\nsample: {method: lhs, count: 80}",
                "vary: {idle: {min: 0, max: 1}, a: {min: 0, max: 1}}\nsample: {method: random, count: 80}\nreplicates: 2",
                "vary: {idle: [0, 1], a: {min: 0, max: 1}}\nsample: {method: lhs, count: 30}",
                "vary: {idle: [0, 1], a: [0, 1]}\nreplicates: 10"
            })
    void withIndependentSeedsTheIntervalOfAKeyWithNoEffectCoversZeroNineteenTimesInTwenty(String keys) {
        long covering = IntStream.range(0, 200)
                .mapToObj(seed -> Sweeps.design(keys + "\nseeds: independent\nseed: " + seed))
                .map(design -> Sweeps.measuring(design, run -> {
                    double[] values = Sweeps.numbersOf(design, run);
                    return 3 * values[1] + (1 + values[0]) * Sweeps.luckOf(design, run);
                }))
                .map(results -> firstDifference(results, 0, OWN_MEASURE))
                .filter(difference -> difference[1] <= 0 && difference[2] >= 0)
                .count();

        // 190 are expected, and all but 1 in 100 counts lie this near.
        assertThat(covering).isBetween(182L, 197L);
    }

    @Test
    void separateRunsGetWelchsInterval() {
        double[] values = {1, 10, 2, 14, 3, 18};
        Results results = Sweeps.measuring(
                Sweeps.design("seeds: independent\nreplicates: 3\nvary: {a: [1, 2]}"), run -> values[(int) run]);

        // The standard error is the root of 17/3, and t is 4.302653 for 2.2 degrees of freedom, rounded down.
        assertThat(firstDifference(results, 0, OWN_MEASURE))
                .containsExactly(new double[] {12, 1.75765, 22.2424}, within(1e-4));
    }

    @Test
    void aFewPairsThatAgreeProveNoDifferenceInWins() {
        Design design = Sweeps.grid(5, Sweeps.listed("a", 1, 2));

        double[] difference =
                firstDifference(Sweeps.results(design, run -> Sweeps.ok(run, run % 2 == 0 ? 0 : 9)), 0, RED_WINS);

        assertThat(difference).containsExactly(new double[] {1, -0.043648, 1}, within(1e-4));
    }

    @Test
    void pairedSeedsGiveNoDifferencesBetweenTheBinsOfOneSampledKeyAmongSeveral() {
        Design design = Sweeps.design(
                "replicates: 3\nvary: {a: {min: 0, max: 1}, b: {min: 0, max: 1}, c: [1, 2]}\nsample: {count: 20}");

        assertThat(Sweeps.figures(Sweeps.measuring(design, run -> run)).comparisons())
                .map(Comparison.Shown::axis)
                .containsExactly(2);
    }

    @Test
    void aLargeGridHasFewerBaselinesAndStaysSmall() {
        Design design =
                Sweeps.design("replicates: 2\nvary: {a: {min: 1, max: 25, step: 1}, b: {min: 1, max: 20, step: 1}}");

        ReportFigures report = Sweeps.figures(Sweeps.results(design, run -> Sweeps.ok(run, run % 77)));

        assertThat(report.comparisons().get(0).figures().get(0)).map(List::size).containsExactly(499, 498);
        assertThat(PageJson.of(report).length()).isLessThan(1_500_000);
    }

    @ParameterizedTest
    @CsvSource({"paired, 5, NaN", "paired, 6, 3", "independent, 2, NaN"})
    void aFewEqualDifferencesGetNoInterval(String seeds, int replicates, double low) {
        Design design = Sweeps.design("vary: {a: [1, 2]}\nseeds: " + seeds + "\nreplicates: " + replicates);

        assertThat(firstDifference(Sweeps.measuring(design, run -> (double) (run % 2 * 3)), 0, OWN_MEASURE))
                .containsExactly(3, low, low);
    }
}

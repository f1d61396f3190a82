package org.cellcolony.sweep.internal.report;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.internal.document.Node;
import org.cellcolony.sweep.internal.plan.Axis;
import org.cellcolony.sweep.internal.plan.Design;
import org.junit.jupiter.api.Test;

class ReportTest {
    private static final int RED_POPULATION = 2;
    private static final int RED_WINS = 8;

    @Test
    void runsThatShareASeedCountAsOneObservation() {
        Design design = Sweeps.grid(3, Sweeps.listed("a", 1, 2));
        long[] reds = {0, 20, 2, 22, 4, 24};
        ReportFigures report = ReportFigures.of(Sweeps.results(design, run -> Sweeps.ok(run, reds[(int) run])));

        // The seeds' means are 10, 12 and 14, and t is 4.302653.
        List<double[]> figures = report.effects().figures().get(RED_POPULATION);
        assertThat(figures.get(0)).containsExactly(new double[] {12, 7.03172, 16.9683, 6, 3}, within(1e-4));
        assertThat(figures.get(2)).containsExactly(new double[] {22, 17.0317, 26.9683, 3, 3}, within(1e-4));
    }

    @Test
    void aWinRateThatTheSeedAloneDecidesIsNoSurerForMorePoints() {
        Design design = Sweeps.grid(4, Sweeps.listed("a", 1, 2, 3, 4, 5));
        ReportFigures report =
                ReportFigures.of(Sweeps.results(design, run -> Sweeps.ok(run, design.replicateOf(run) == 0 ? 0 : 9)));

        assertThat(report.effects().figures().get(RED_WINS).get(0)).containsExactly(0.75, 0.300642, 0.954413, 20, 4);
    }

    @Test
    void aRunThatHasEndedKeepsItsLastPopulation() {
        long[][] reds = {{4, 0}, {4, 10, 20, 30}, {4, 6, 8}};
        ReportFigures report = ReportFigures.of(Sweeps.results(Sweeps.grid(3), run -> Sweeps.ok(run, reds[(int) run])));

        Bands.Group all = requireNonNull(report.bands()).groups().get(0);
        assertThat(all.going()).containsExactly(3L, 3L, 2L, 1L);
        assertThat(all.percentiles().get(0).get(2)).containsExactly(4, 6, 8, 8);
        assertThat(all.percentiles().get(0).get(3)).containsExactly(4, 8, 14, 19);
    }

    @Test
    void aMillionValuesFallIntoEvenBins() {
        Axis axis = new Axis.Stepped("a", BigDecimal.ONE, BigDecimal.valueOf(1_000_000), BigDecimal.ONE);
        Bins bins = Bins.of(Sweeps.grid(1, axis), axis, 4);

        assertThat(bins.labels()).hasSize(4).startsWith("1 to 250000").endsWith("750001 to 1000000");
        assertThat(Stream.of(1, 250_000, 250_001, 1_000_000)
                        .map(value -> bins.finder().applyAsInt(Node.of(value))))
                .containsExactly(0, 0, 1, 3);
    }

    @Test
    void numbersAreSortedAndSpareCategoriesShareABin() {
        Axis numbers = Sweeps.listed("a", 10, "7e0", 9, 7);
        Axis words = Sweeps.listed("b", "z", "y", 1, "w");
        Design design = Sweeps.grid(1, numbers, words);

        assertThat(Bins.of(design, numbers, 3).labels()).containsExactly("7", "9", "10");
        assertThat(Bins.of(design, words, 3).labels()).containsExactly("z", "y", "2 others");
        assertThat(Bins.of(design, words, 3).finder().applyAsInt(Node.of("w"))).isEqualTo(2);
    }

    @Test
    void aLargeSampleOfManyAxesGivesASmallPage() {
        List<Axis> axes = IntStream.range(0, 12)
                .<Axis>mapToObj(index -> new Axis.Continuous("key" + index, BigDecimal.ZERO, BigDecimal.TEN))
                .toList();
        Design design = new Design(1, 1, axes, Optional.of(new Design.Sample(Design.Method.LHS, 10_000)));
        ReportFigures report = ReportFigures.of(Sweeps.results(design, run -> Sweeps.ok(run, 1, run % 977)));

        List<double[]> figures = report.effects().figures().get(RED_POPULATION);
        assertThat(figures.subList(1, figures.size())).hasSize(12 * 20).allMatch(bin -> bin[3] == 500);
        assertThat(requireNonNull(report.bands()).groups().get(0).runs()).isEqualTo(Bands.MOST_RUNS);
        assertThat(PageJson.of(report).length()).isLessThan(1_500_000);
    }
}

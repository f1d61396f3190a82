package org.cellcolony.sweep.internal.report;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.cellcolony.internal.document.Node;
import org.cellcolony.sweep.internal.Row;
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
        ReportFigures report = Sweeps.figures(Sweeps.results(design, run -> Sweeps.ok(run, reds[(int) run])));

        // The seeds' means are 10, 12 and 14, and t is 4.302653.
        List<double[]> figures = report.effects().figures().get(RED_POPULATION);
        assertThat(figures.get(0)).containsExactly(new double[] {12, 7.03172, 16.9683, 6, 3, 0}, within(1e-4));
        assertThat(figures.get(2)).containsExactly(new double[] {22, 17.0317, 26.9683, 3, 3, 0}, within(1e-4));
    }

    @Test
    void aWinRateThatTheSeedAloneDecidesIsNoSurerForMorePoints() {
        Design design = Sweeps.grid(4, Sweeps.listed("a", 1, 2, 3, 4, 5));
        ReportFigures report =
                Sweeps.figures(Sweeps.results(design, run -> Sweeps.ok(run, design.replicateOf(run) == 0 ? 0 : 9)));

        assertThat(report.effects().figures().get(RED_WINS).get(0)).containsExactly(0.75, 0.300642, 0.954413, 20, 4, 0);
    }

    @Test
    void aRunThatHasEndedKeepsItsLastPopulation() {
        long[][] reds = {{4, 0}, {4, 10, 20, 30}, {4, 6, 8}};
        ReportFigures report = Sweeps.figures(Sweeps.results(Sweeps.grid(3), run -> Sweeps.ok(run, reds[(int) run])));

        Bands.Group all = requireNonNull(report.bands()).groups().get(0);
        assertThat(all.going()).containsExactly(3L, 3L, 2L, 1L);
        assertThat(all.percentiles().get(RED_POPULATION - 1).get(2)).containsExactly(4, 6, 8, 8);
        assertThat(all.percentiles().get(RED_POPULATION - 1).get(3)).containsExactly(4, 8, 14, 19);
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
        Design design = Sweeps.design(IntStream.range(0, 12)
                .mapToObj(index -> "key" + index + ": {min: 0, max: 10}")
                .collect(Collectors.joining(", ", "sample: {count: 10000}\nvary: {", "}")));
        ReportFigures report = Sweeps.figures(Sweeps.results(design, run -> Sweeps.ok(run, 1, run % 977)));

        List<double[]> figures = report.effects().figures().get(RED_POPULATION);
        assertThat(figures.subList(1, figures.size())).hasSize(12 * 20).allMatch(bin -> bin[3] == 500);
        assertThat(requireNonNull(report.bands()).groups().get(0).runs()).isEqualTo(Bands.MOST_RUNS);
        assertThat(PageJson.of(report).length()).isLessThan(1_500_000);
    }

    @Test
    void aLogScaleHasBinsOfEqualRatio() {
        Design design = Sweeps.design(
                "sample: {count: 10}\nvary: {a: {min: 1, max: 100, scale: log}, b: {min: 1, max: 3, scale: log, whole: true}}");
        Bins bins = Bins.of(design, design.axes().get(0), 4);

        assertThat(bins.labels()).containsExactly("1 to 3.16", "3.16 to 10", "10 to 31.6", "31.6 to 100");
        assertThat(bins.centres()).containsExactly(0.25, 0.75, 1.25, 1.75);
        assertThat(Bins.of(design, design.axes().get(1), 4).labels()).containsExactly("1", "2 to 3");
    }

    @Test
    void everyRunIsInOneObservation() {
        for (String keys : List.of(
                "replicates: 3\nvary: {a: [1, 2]}",
                "replicates: 3\nseeds: independent\nvary: {a: [1, 2]}",
                "replicates: 3\nseeds: independent\nvary: {a: [1, 2], b: {min: 0, max: 1}}\nsample: {count: 5}",
                "replicates: 3\nvary: {a: [1, 2], b: {min: 0, max: 1}}\nsample: {method: sobol, count: 4}")) {
            Observations observations = Observations.of(Sweeps.design(keys));

            assertThat(LongStream.range(0, observations.count())
                            .flatMap(observations::runsOf)
                            .sorted()
                            .toArray())
                    .containsExactly(
                            LongStream.range(0, observations.design().runs()).toArray());
        }
    }

    @Test
    void failuresAreGroupedWhateverTheirNumbersAndSpeltAsThePlanIs() {
        Design design =
                Sweeps.grid(2, Sweeps.listed("colonies.red.traits.speed", -5, -7, 70), Sweeps.listed("b", "x", "y"));
        ReportFigures report = Sweeps.figures(Sweeps.results(design, run -> switch ((int) design.pointOf(run)) {
            case 4 -> Sweeps.ok(run, 1);
            case 5 ->
                Sweeps.unfinished(
                        run,
                        Row.Status.FAILED,
                        "Bot2 failed at tick " + run + " (seed " + 1000 * run + "): 1.5e-" + run);
            default ->
                Sweeps.unfinished(run, Row.Status.INVALID, "colonies.0.traits.speed: -" + run + " is not allowed");
        }));

        assertThat(report.failures().causes())
                .containsExactly(
                        new FailureCauses.Cause(
                                "invalid",
                                8,
                                "colonies.red.traits.speed: -0 is not allowed",
                                List.of(0L, 1L, 2L, 3L, 6L),
                                List.of("colonies.red.traits.speed is -7 or -5")),
                        new FailureCauses.Cause(
                                "failed",
                                2,
                                "Bot2 failed at tick 5 (seed 5000): 1.5e-5",
                                List.of(5L, 11L),
                                List.of("colonies.red.traits.speed is 70", "b is y")));
    }

    @Test
    void causesBeyondTwentyAreCounted() {
        ReportFigures report = Sweeps.figures(Sweeps.results(
                Sweeps.grid(26), run -> Sweeps.unfinished(run, Row.Status.FAILED, "no " + (char) ('a' + run))));

        assertThat(report.failures().causes()).hasSize(20);
        assertThat(report.failures().others()).isEqualTo(6);
    }

    @Test
    void aFewFailuresInASampleAreBlamedOnlyOnAKeyThatTheyKeepTo() {
        Design design = Sweeps.design(
                "vary: {a: {min: 0, max: 1}, b: {min: 0, max: 500}}\nsample: {count: 500}\nreplicates: 3");

        ReportFigures report =
                Sweeps.figures(Sweeps.measuring(design, run -> Sweeps.numbersOf(design, run)[1] < 3 ? Double.NaN : 1));

        assertThat(report.failures().causes().get(0).where())
                .singleElement()
                .asString()
                .matches("b is 0\\.\\d+ to 2\\.\\d+");
    }
}

package org.cellcolony.sweep.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.cellcolony.internal.document.DocumentParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DesignTest {
    private static Design design(String keys) {
        return PlanReader.read(DocumentParser.parse("scenario: classic\n" + keys, "plan"))
                .design();
    }

    private static List<String> column(Design design, int axis) {
        return LongStream.range(0, design.points())
                .mapToObj(point -> Axis.label(design.valuesAt(point).get(axis)))
                .toList();
    }

    @Test
    void aGridCountsInDecimalsWithItsLastKeyFastest() {
        Design design = design("vary: {a: [x, y], b: {min: 0.1, max: 0.3, step: 0.1}}");

        assertThat(column(design, 0)).containsExactly("x", "x", "x", "y", "y", "y");
        assertThat(column(design, 1)).containsExactly("0.1", "0.2", "0.3", "0.1", "0.2", "0.3");
    }

    @Test
    void replicatesHaveDistinctSeedsThatEveryPointShares() {
        Design design = design("replicates: 200000\nvary: {a: [1, 2, 3]}");

        assertThat(LongStream.range(0, 200_000)
                        .map(replicate -> design.seedOf(design.run(0, replicate)))
                        .filter(seed -> seed >= 0 && seed < 1e15)
                        .distinct()
                        .count())
                .isEqualTo(200_000);
        assertThat(design.seedOf(design.run(2, 77))).isEqualTo(design.seedOf(design.run(0, 77)));
        assertThat(design("seed: 2").seedOf(0)).isNotEqualTo(design.seedOf(0));
    }

    @Test
    void aLatinHypercubeHasOnePointInEachPartOfEachRange() {
        for (int count : List.of(1, 2, 7, 500)) {
            String range = "{min: 0, max: " + count + "}";
            Design design = design("vary: {a: " + range + ", b: " + range + "}\nsample: {count: " + count + "}");
            List<List<Integer>> parts = IntStream.of(0, 1)
                    .mapToObj(axis -> column(design, axis).stream()
                            .map(value -> (int) Double.parseDouble(value))
                            .toList())
                    .toList();

            assertThat(parts).allSatisfy(part -> assertThat(part).hasSize(count).doesNotHaveDuplicates());
            assertThat(count < 7 || !parts.get(0).equals(parts.get(1))).isTrue();
        }
    }

    @Test
    void aSampleKeepsToStepsAndIsCrossedWithLists() {
        Design design = design("vary: {a: {min: 2, max: 8, step: 3}, b: [x, y]}\nsample: {method: random, count: 50}");

        assertThat(column(design, 0)).hasSize(100).containsOnly("2", "5", "8");
        assertThat(column(design, 0).subList(0, 50)).isEqualTo(column(design, 0).subList(50, 100));
    }

    @Test
    void independentSeedsAreAllDistinctAndOutlastMoreReplicates() {
        String keys = "seeds: independent\nvary: {a: {min: 1, max: 500, step: 1}}\nreplicates: ";
        Design design = design(keys + 100);

        assertThat(LongStream.range(0, design.runs())
                        .map(design::seedOf)
                        .distinct()
                        .count())
                .isEqualTo(50_000);
        assertThat(design(keys + 2).seedOf(777)).isEqualTo(design.seedOf(777));
    }

    @Test
    void keysThatVaryTogetherAreOneAxisOfTheGrid() {
        Design design = design("vary: {a: [1, 2], b: [x, y], c: {min: 10, max: 20, step: 10}}\ntogether: [c, a]");

        assertThat(column(design, 0)).containsExactly("1", "1", "2", "2");
        assertThat(column(design, 1)).containsExactly("x", "y", "x", "y");
        assertThat(column(design, 2)).containsExactly("10", "10", "20", "20");
    }

    @ParameterizedTest
    @ValueSource(strings = {"lhs", "random", "sobol"})
    void sampledKeysThatVaryTogetherTakeOneShareOfTheirRanges(String method) {
        Design design = design(
                "vary: {a: {min: 0, max: 1}, b: {min: 0, max: 1}, c: {min: 0, max: 4}}\ntogether: [[a, c]]\nsample: {count: 8, method: "
                        + method + "}");

        assertThat(column(design, 2))
                .map(value -> Double.parseDouble(value) / 4)
                .isEqualTo(column(design, 0).stream().map(Double::valueOf).toList());
        assertThat(column(design, 1)).isNotEqualTo(column(design, 0));
    }

    @Test
    void aCountSpreadsValuesByDifferenceOrByRatio() {
        assertThat(column(design("vary: {a: {min: 0.001, max: 10, scale: log, count: 5}}"), 0))
                .containsExactly("0.001", "0.01", "0.1", "1", "10");
        assertThat(column(design("vary: {a: {min: 10, max: 100, scale: LOG, count: 4, whole: true}}"), 0))
                .containsExactly("10", "22", "46", "100");
        assertThat(column(design("vary: {a: {min: -0.1, max: 0.2, count: 4}}"), 0))
                .containsExactly("-0.1", "0", "0.1", "0.2");
    }

    @Test
    void aSampleOnALogScaleGivesEachPowerOfTenItsShare() {
        Design design = design("vary: {a: {min: 0.01, max: 100, scale: log}}\nsample: {count: 400}");

        assertThat(column(design, 0).stream()
                        .collect(Collectors.groupingBy(
                                value -> (int) Math.floor(Math.log10(Double.parseDouble(value))),
                                Collectors.counting())))
                .isEqualTo(Map.of(-2, 100L, -1, 100L, 0, 100L, 1, 100L));
    }

    @Test
    void saltellisSchemeChangesOneKeyOfAAtATime() {
        String keys = "vary: {a: {min: 0, max: 1}, b: {min: 0, max: 1}}\nsample: {method: sobol, count: 4}";
        List<String> a = column(design(keys), 0).subList(15, 20);
        List<String> b = column(design(keys), 1).subList(15, 20);

        assertThat(design(keys).points()).isEqualTo(4 * 5);
        assertThat(design(keys + "\nseeds: paired").points()).isEqualTo(4 * 4);
        assertThat(a).containsExactly(a.get(0), a.get(1), a.get(1), a.get(0), a.get(0));
        assertThat(b).containsExactly(b.get(0), b.get(1), b.get(0), b.get(1), b.get(0));
        // Stored sweeps rest on these.
        assertThat(List.of(a.get(0), a.get(1), b.get(0), b.get(1)))
                .containsExactly("0.8165615751722808", "0.22100275358679622", "0.495781757262701", "0.694359217055772");
    }

    @Test
    void aSobolSampleIsEvenAndDrawsFromListsToo() {
        Design design = design("seeds: paired\nvary: {a: [w, x, y, z]}\nsample: {method: sobol, count: 16}");

        assertThat(column(design, 0).stream().collect(Collectors.groupingBy(value -> value, Collectors.counting())))
                .isEqualTo(Map.of("w", 12L, "x", 12L, "y", 12L, "z", 12L));
    }
}

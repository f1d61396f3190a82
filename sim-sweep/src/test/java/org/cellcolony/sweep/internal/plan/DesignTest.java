package org.cellcolony.sweep.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.cellcolony.internal.document.DocumentParser;
import org.junit.jupiter.api.Test;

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
}

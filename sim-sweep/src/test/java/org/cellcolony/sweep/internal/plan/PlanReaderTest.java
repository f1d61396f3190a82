package org.cellcolony.sweep.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.DocumentParser;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlanReaderTest {
    private static Plan read(String keys) {
        return PlanReader.read(DocumentParser.parse("{scenario: duel, " + keys + "}", "plan"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            seeds: independant | did you mean 'independent'
            seeds: 10 | 'replicates' says how many
            seeds: [1, 2] | 'replicates' says how many
            keep: [cells, snapshots] | keep.1: 'snapshots' is not allowed
            vary: {a: {min: 0, max: 9, scale: log, count: 3}} | vary.a.min: a log scale has to start above 0
            vary: {a: {min: 1, max: 9, scale: log, step: 2}} | give the 'count' of its values instead
            vary: {a: {min: 1, max: 9, scale: log}} | a log scale needs a 'count'
            vary: {a: {min: 1, max: 9, count: 1}} | vary.a.count: 1 is not allowed
            vary: {a: {min: 1, max: 9, count: 3, step: 2}} | keep one of the two
            vary: {a: {min: 1.5, max: 9, count: 3, whole: true}} | needs a whole min and max
            vary: {a: {min: 1, max: 9, step: 0.5, whole: true}} | needs a whole step
            vary: {a: [1, 2], b: [1, 2, 3]}, together: [a, b] | 'a' has 2 values and 'b' has 3
            vary: {a: [1, 2], speed: [1, 2]}, together: [a, sped] | together.1: 'sped' is not a key under 'vary'; did you mean 'speed'
            vary: {a: [1], b: [1], c: [1]}, together: [[a, b], [b, c]] | 'b' is named twice
            vary: {a: [1]}, together: [a] | two keys or more
            vary: {a: [1]}, together: a | expected a list
            vary: {a: [1], b: {min: 0, max: 1}}, together: [a, b], sample: {count: 3} | one is a sampled range and one a list
            vary: {a: {min: 0, max: 1}}, sample: {method: sobol, count: 500000000} | over the limit
            sample: {method: sobol, count: 8} | nothing to sample
            """)
    void aFaultIsNamed(String keys, String message) {
        assertThatThrownBy(() -> read(keys))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "seeds: independent, keep: [snapshot, cells]",
                "seeds: paired, vary: {a: [1, 2]}, sample: {method: sobol, count: 2}, keep: lineage",
                "vary: {a: {min: 1, max: 9, scale: log, count: 3, whole: true}, b: {min: 1, max: 3, count: 3}}, together: [b, a]",
                "vary: {a: {min: 1, max: 9, scale: log, whole: true}, b: {min: 1, max: 3, whole: true}}, sample: {count: 2}"
            })
    void aPlanIsWrittenAsItIsRead(String keys) {
        Plan plan = read(keys);
        Plan again = PlanReader.read(plan.toNode());

        assertThat(again.design()).isEqualTo(plan.design());
        assertThat(again.keep()).isEqualTo(plan.keep());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            vary: {a: {min: 0, max: 1}}, sample: {count: 50} | all 50 points share one seed
            vary: {a: {min: 0, max: 1}}, sample: {count: 50}, replicates: 4 | all 50 points share the same 4 seeds
            vary: {a: {min: 1, max: 10, step: 1}} | all 10 points share one seed
            vary: {a: {min: 0, max: 1}}, sample: {count: 50}, replicates: 5 |
            vary: {a: {min: 0, max: 1}}, sample: {count: 50}, seeds: paired |
            vary: {a: {min: 0, max: 1}}, sample: {count: 50}, seeds: independent |
            vary: {a: {min: 0, max: 1}}, sample: {count: 50, method: sobol} |
            vary: {a: {min: 1, max: 10, step: 1}}, replicates: 2 |
            vary: {a: [1, 2]} |
            """)
    void manyPointsOnFewSeedsGetAWarningUnlessThePlanAsksForThem(String keys, String start) {
        assertThat(SeedWarning.of(read(keys)).map(warning -> warning.substring(0, warning.indexOf(','))))
                .isEqualTo(Optional.ofNullable(start));
    }
}

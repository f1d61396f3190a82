package org.cellcolony.benchmarks;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.cellcolony.error.InvalidInputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
    @ParameterizedTest
    @CsvSource({"peer, 'peer'", "--rounds, --rounds", "scale --rounds 0, --rounds", "32 0, '0'"})
    void aBadArgumentIsNamedBeforeAnythingRuns(String arguments, String culprit) {
        assertThatThrownBy(() -> new Report(List.of(arguments.split(" "))))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(culprit);
    }
}

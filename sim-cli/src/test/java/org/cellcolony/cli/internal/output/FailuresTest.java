package org.cellcolony.cli.internal.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FailuresTest {
    @ParameterizedTest
    @CsvSource({
        "Java heap space, MB is full, true",
        "GC overhead limit exceeded, MB is full, true",
        "unable to create native thread: possibly out of memory, --threads, false",
        "Metaspace, out of memory: Metaspace, false",
        "Requested array size exceeds VM limit, array size, false",
        ", no reason, false"
    })
    void aLargerHeapIsAdvisedOnlyWhereItHelps(String reason, String expected, boolean isHeap) {
        StringWriter err = new StringWriter();

        assertThat(Failures.report(new OutOfMemoryError(reason), false, new PrintWriter(err)))
                .isEqualTo(Failures.FAILED_RUN);
        assertThat(err.toString()).contains(expected).doesNotContain("maxCells");
        assertThat(err.toString().contains("-Xmx")).isEqualTo(isHeap);
    }
}

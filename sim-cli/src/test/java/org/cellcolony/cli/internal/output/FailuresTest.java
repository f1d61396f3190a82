package org.cellcolony.cli.internal.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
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

    @Test
    void aShortageThatAlsoStrikesTheClosingOfAResourceIsStillAShortage() {
        OutOfMemoryError shortage = new OutOfMemoryError("Java heap space");
        AutoCloseable resource = () -> {
            throw shortage;
        };
        Throwable thrown = catchThrowable(() -> {
            try (resource) {
                throw shortage;
            }
        });
        StringWriter err = new StringWriter();

        Failures.report(thrown, false, new PrintWriter(err));

        assertThat(thrown).isInstanceOf(IllegalArgumentException.class);
        assertThat(err.toString()).startsWith("colony: out of memory");
    }
}

package org.cellcolony.cli.internal.options;

import org.cellcolony.internal.document.Range;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag of every command that plays many runs side by side. */
public final class CoresOption {
    @Option(names = "--threads", paramLabel = "N", description = "Runs side by side. The default is one for each core.")
    @Nullable
    String threads;

    public int count() {
        return threads == null
                ? Runtime.getRuntime().availableProcessors()
                : (int) Arguments.number("--threads", threads, Range.THREADS);
    }
}

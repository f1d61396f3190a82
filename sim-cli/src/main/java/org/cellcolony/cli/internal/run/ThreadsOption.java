package org.cellcolony.cli.internal.run;

import org.cellcolony.cli.internal.options.Arguments;
import org.cellcolony.internal.document.Range;
import picocli.CommandLine.Option;

/** The flag of the commands that step one world. */
final class ThreadsOption {
    @Option(
            names = "--threads",
            paramLabel = "N",
            description =
                    "Threads that share each tick, which pays in large worlds. It changes no result. The default is 1.")
    String threads = "1";

    int count() {
        return (int) Arguments.number("--threads", threads, Range.THREADS);
    }
}

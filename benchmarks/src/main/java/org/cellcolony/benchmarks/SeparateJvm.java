package org.cellcolony.benchmarks;

import java.util.Collection;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Has JMH run one benchmark in a new JVM, on today's library or on that of another commit. */
final class SeparateJvm {
    /** JMH starts each JVM on the class path that this property has at the time. */
    private static final String CLASS_PATH = "java.class.path";

    static final String OWN_CLASS_PATH = System.getProperty(CLASS_PATH);

    private SeparateJvm() {}

    static Collection<IterationResult> run(ChainedOptionsBuilder options, String classPath) throws RunnerException {
        options.timeout(TimeValue.hours(1)).shouldFailOnError(true).verbosity(VerboseMode.SILENT);
        System.setProperty(CLASS_PATH, classPath);
        try {
            return new Runner(options.build()).runSingle().getAggregatedResult().getIterationResults();
        } finally {
            System.setProperty(CLASS_PATH, OWN_CLASS_PATH);
        }
    }

    /** JMH hands on what a benchmark threw as a suppressed exception of a cause. */
    static boolean isMissingCode(@Nullable Throwable failure) {
        return failure != null
                && (failure instanceof LinkageError
                        || isMissingCode(failure.getCause())
                        || Stream.of(failure.getSuppressed()).anyMatch(SeparateJvm::isMissingCode));
    }
}

package org.cellcolony.cli.internal.output;

import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.error.SimulationException;
import org.cellcolony.internal.document.Causes;
import org.cellcolony.internal.document.Words;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns what went wrong into a message and an exit code. */
public final class Failures {
    public static final int FAILED_RUN = 1;
    static final int BAD_INPUT = 2;

    private Failures() {}

    public static int reportUsage(ParameterException error, PrintWriter err) {
        if (error.getMessage() != null && error.getMessage().startsWith("Missing required subcommand")) {
            // Not through err, which would spell out the colours.
            error.getCommandLine().usage(error.getCommandLine().getErr());
            return BAD_INPUT;
        }
        Set<String> commands = error.getCommandLine().getSubcommands().keySet();
        if (error instanceof UnmatchedArgumentException unmatched
                && !commands.isEmpty()
                && !unmatched.isUnknownOption()) {
            String word = unmatched.getUnmatched().get(0);
            err.println("colony: there is no command " + Words.quote(word) + "; " + Words.suggest(word, commands));
        } else {
            err.println("colony: " + error.getMessage());
            UnmatchedArgumentException.printSuggestions(error, err);
        }
        err.println("See '" + error.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return BAD_INPUT;
    }

    public static int report(Throwable error, boolean verbose, PrintWriter err) {
        if (error instanceof InvalidInputException invalid) {
            invalid.problems().forEach(problem -> err.println("colony: " + problem));
        } else {
            err.println("colony: " + describe(error));
        }
        if (verbose) {
            error.printStackTrace(err);
        }
        return error instanceof InvalidInputException ? BAD_INPUT : FAILED_RUN;
    }

    /** For a sweep or a tournament that could not go on with its folder. */
    public static UncheckedIOException ofBatch(UncheckedIOException failure) {
        return new UncheckedIOException(
                failure.getMessage() + "; the finished runs are kept, and the same command goes on from there",
                Objects.requireNonNull(failure.getCause()));
    }

    public static String describe(Throwable error) {
        OutOfMemoryError shortage = Causes.shortageBehind(error);
        if (error instanceof SimulationException failure) {
            return failure.getMessage()
                    + placeInPolicy(failure)
                    + (shortage == null ? "" : "; " + describeShortage(shortage));
        }
        if (shortage != null) {
            return describeShortage(shortage);
        }
        if (error instanceof UncheckedIOException) {
            return String.valueOf(error.getMessage());
        }
        return "unexpected failure: " + error + " (--verbose shows where)";
    }

    /** Java says which kind of memory ran out, but not what filled it. */
    private static String describeShortage(OutOfMemoryError error) {
        String reason = Objects.requireNonNullElse(error.getMessage(), "Java gives no reason");
        if (reason.startsWith("Java heap space") || reason.startsWith("GC overhead")) {
            long heapBytes = Runtime.getRuntime().maxMemory();
            return "out of memory: Java's heap of " + Words.grouped(heapBytes >> 20)
                    + " MB is full; give Java more, as in JAVA_OPTS=-Xmx" + 2 * (1 + (heapBytes >> 30)) + "g";
        }
        return reason.contains("native thread")
                ? "the system allows no more threads; lower --threads, or raise its limit on processes or memory"
                : "out of memory: " + reason + " (--verbose shows where)";
    }

    /** The file and line of the user's own code where a policy threw. */
    private static String placeInPolicy(SimulationException failure) {
        return Optional.ofNullable(failure.getCause())
                .map(cause -> Causes.placeInUserCode(cause.getStackTrace()))
                .orElse("");
    }
}

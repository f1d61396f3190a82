package org.cellcolony.cli.internal.output;

import java.io.PrintWriter;
import java.util.Optional;
import java.util.stream.Stream;
import org.cellcolony.internal.document.Causes;

/**
 * Makes the command fail if a user's code ends the JVM. Code that the command loads has such calls turned into exceptions. This
 * is for the rest: a plug-in on the class path, a method reference, or reflection.
 */
public final class ForeignExit {
    private ForeignExit() {}

    /** For the process of a command, never for that of a host. */
    public static void install(PrintWriter err) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> check(err), "colony-exit"));
    }

    /** The thread that called {@code exit} waits for the hooks, so its stack still shows who did. */
    private static void check(PrintWriter err) {
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
            boolean isExiting = Stream.of(stack)
                    .anyMatch(frame -> frame.getClassName().equals("java.lang.Runtime")
                            && frame.getMethodName().equals("exit"));
            Optional<StackTraceElement> caller = Stream.of(stack)
                    .filter(frame -> !frame.getClassName().matches("(java|jdk|sun)\\..*"))
                    .findFirst();
            if (isExiting
                    && caller.filter(frame -> frame.getClassName()
                                    .matches("org\\.cellcolony\\.(cli\\.Main|spark\\.SparkMain)|org\\.apache\\..*"))
                            .isEmpty()) {
                err.println("colony: a policy, rule or measure called System.exit before the work was done"
                        + Causes.placeInUserCode(stack));
                Runtime.getRuntime().halt(Failures.FAILED_RUN);
            }
        }
    }
}

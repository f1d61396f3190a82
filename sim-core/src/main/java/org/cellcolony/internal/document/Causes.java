package org.cellcolony.internal.document;

import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks through the exceptions that wrap a failure. */
public final class Causes {
    /** A chain of causes may run in a ring. */
    private static final int DEEPEST = 32;

    /** Once code is hot, the JVM throws these with no message. */
    private static final Set<Class<?>> THROWN_BY_THE_JVM = Set.of(
            NullPointerException.class,
            ArithmeticException.class,
            ArrayIndexOutOfBoundsException.class,
            ArrayStoreException.class,
            ClassCastException.class);

    private Causes() {}

    /** A failure's class and message for a table, less what would differ from run to run. A message may quote its cause's. */
    public static String repeatableText(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                        .limit(DEEPEST)
                        .anyMatch(Causes::mayLoseItsMessage)
                ? failure.getClass().getName()
                : failure.toString().replaceAll("(?<=[\\w;])@[0-9a-f]{5,8}\\b", "");
    }

    /** Whether the JVM itself may have thrown it. */
    public static boolean mayLoseItsMessage(Throwable failure) {
        return THROWN_BY_THE_JVM.contains(failure.getClass())
                && !(failure instanceof NullPointerException
                        && !String.valueOf(failure.getMessage()).matches("(?s)null|Cannot .*"));
    }

    /** As {@link #repeatableText}, for the message of a failure that quotes its cause. It throws a shortage of memory. */
    public static String repeatableMessage(RuntimeException failure) {
        rethrowShortage(failure);
        String message = String.valueOf(failure.getMessage());
        Throwable cause = failure.getCause();
        return cause == null ? message : message.replace(cause.toString(), repeatableText(cause));
    }

    /** For the end of a message: the innermost line of a user's own code, as in {@code " (Hunter.java:12)"}, or else empty text. */
    public static String placeInUserCode(StackTraceElement[] frames) {
        return Stream.of(frames)
                .takeWhile(frame -> !frame.getClassName().equals("org.cellcolony.World"))
                .filter(frame -> !frame.getClassName().matches("(java|jdk|sun|org\\.cellcolony)\\..*")
                        && frame.getLineNumber() > 0)
                .findFirst()
                .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                .orElse("");
    }

    /**
     * The shortage of memory that is this failure or lies behind it, if any. It allocates nothing. Even the JDK wraps one:
     * a full JVM throws one instance each time, and a try-with-resources that meets it twice throws an {@link
     * IllegalArgumentException} instead.
     */
    public static @Nullable OutOfMemoryError shortageBehind(Throwable failure) {
        Throwable cause = failure;
        for (int depth = 0; cause != null && depth < DEEPEST; depth++) {
            if (cause instanceof OutOfMemoryError shortage) {
                return shortage;
            }
            cause = cause.getCause();
        }
        return null;
    }

    /** Throws the shortage behind a failure, if there is one, so that it is not blamed on an input or a policy. */
    public static void rethrowShortage(Throwable failure) {
        OutOfMemoryError shortage = shortageBehind(failure);
        if (shortage != null) {
            throw shortage;
        }
    }
}

package org.cellcolony.internal.document;

import org.jspecify.annotations.Nullable;

/** Looks through the exceptions that wrap a failure. */
public final class Causes {
    /** A chain of causes may run in a ring. */
    private static final int DEEPEST = 32;

    private Causes() {}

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

package org.cellcolony.spark;

/** Shortens Spark's errors, whose messages carry whole stack traces. */
final class Reasons {
    private Reasons() {}

    /** The first line of the innermost cause. */
    static String of(Throwable error) {
        Throwable root = error;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        String message = root instanceof Error || root.getMessage() == null ? root.toString() : root.getMessage();
        return message.lines().findFirst().orElse(root.toString());
    }
}

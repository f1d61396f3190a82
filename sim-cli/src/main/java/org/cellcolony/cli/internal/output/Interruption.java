package org.cellcolony.cli.internal.output;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl-C into a request, and holds the JVM back until the run has tidied up. */
public final class Interruption implements AutoCloseable {
    /** What a shell reports for a command that Ctrl-C ended. */
    public static final int EXIT_CODE = 130;

    /** A policy may never return, and Ctrl-C must still end the program. */
    private static final int PATIENCE_SECONDS = 10;

    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook = new Thread(this::requestAndWait, "colony-interruption");
    private volatile boolean isRequested;
    private volatile boolean isAnswered;

    public Interruption() {
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Once this has returned true, the run has all the time that it needs. */
    public boolean isRequested() {
        if (isRequested) {
            isAnswered = true;
            return true;
        }
        return false;
    }

    private void requestAndWait() {
        isRequested = true;
        try {
            if (!closed.await(PATIENCE_SECONDS, TimeUnit.SECONDS) && isAnswered) {
                closed.await();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook is running, and has just been released.
        }
    }
}

package org.cellcolony.cli.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.locks.LockSupport;
import org.cellcolony.internal.document.Causes;

/**
 * Ends a process whose heap is so full that it cannot end itself. A report, a signal's handler and a shutdown hook all
 * need memory, so such a process would otherwise hang and ignore Ctrl-C. Nothing here allocates once it has started.
 *
 * <p>It leaves what a kill leaves: finished files and checkpoints are whole, and a later run removes the rest.
 */
public final class OutOfMemoryExit {
    private static final long POLL_NANOS = 250_000_000;

    /** The collector is judged over a stretch of at least this long, and of at least this many collections. */
    private static final long STRETCH_NANOS = 5_000_000_000L;

    private static final int STRETCH_COLLECTIONS = 10;
    private static final double MOST_TIME_COLLECTING = 0.95;
    private static final double FULL_HEAP = 0.9;

    private final Runtime runtime = Runtime.getRuntime();
    private final FileOutputStream err = new FileOutputStream(FileDescriptor.err);
    private final byte[] message =
            ("colony: out of memory; give Java more, as in JAVA_OPTS=-Xmx8g" + System.lineSeparator()).getBytes(UTF_8);

    private OutOfMemoryExit() {}

    /** For the process of a command, never for that of a host. */
    public static void install() {
        OutOfMemoryExit exit = new OutOfMemoryExit();
        Thread.setDefaultUncaughtExceptionHandler(exit::onUncaught);
        Thread watcher = new Thread(exit::watchCollector, "colony-memory");
        watcher.setDaemon(true);
        // These two only load the classes that the end will need, while there is memory for them.
        requireNonNull(Causes.shortageBehind(new OutOfMemoryError()));
        exit.runtime.removeShutdownHook(watcher);
        watcher.start();
    }

    /** A thread that dies of this had no memory to pass the error on, and whoever waits for it would wait for ever. */
    private void onUncaught(Thread thread, Throwable error) {
        if (Causes.shortageBehind(error) != null) {
            halt();
        }
        System.err.print("Exception in thread \"" + thread.getName() + "\" ");
        error.printStackTrace(System.err);
    }

    /** Java 17's default collectors throw no error while each collection frees a little, however long that goes on. */
    private void watchCollector() {
        // The "Cycles" of ZGC and Shenandoah run beside the program, and do not stop it.
        GarbageCollectorMXBean[] collectors = ManagementFactory.getGarbageCollectorMXBeans().stream()
                .filter(collector -> !collector.getName().endsWith("Cycles"))
                .toArray(GarbageCollectorMXBean[]::new);
        while (true) {
            long start = System.nanoTime();
            long millisBefore = millisCollecting(collectors);
            long enough = collections(collectors) + STRETCH_COLLECTIONS;
            while (System.nanoTime() - start < STRETCH_NANOS || collections(collectors) < enough) {
                LockSupport.parkNanos(POLL_NANOS);
            }
            double share =
                    1e6 * (double) (millisCollecting(collectors) - millisBefore) / (double) (System.nanoTime() - start);
            if (share > MOST_TIME_COLLECTING && isHeapFull()) {
                halt();
            }
        }
    }

    private static long millisCollecting(GarbageCollectorMXBean[] collectors) {
        long millis = 0;
        for (GarbageCollectorMXBean collector : collectors) {
            millis += collector.getCollectionTime();
        }
        return millis;
    }

    private static long collections(GarbageCollectorMXBean[] collectors) {
        long count = 0;
        for (GarbageCollectorMXBean collector : collectors) {
            count += collector.getCollectionCount();
        }
        return count;
    }

    private boolean isHeapFull() {
        return (double) (runtime.totalMemory() - runtime.freeMemory()) > FULL_HEAP * (double) runtime.maxMemory();
    }

    private synchronized void halt() {
        try {
            err.write(message);
        } catch (IOException nobodyListens) {
            // The exit code still says it.
        } finally {
            runtime.halt(Failures.FAILED_RUN);
        }
    }
}

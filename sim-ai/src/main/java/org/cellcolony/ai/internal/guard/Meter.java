package org.cellcolony.ai.internal.guard;

import static java.util.Objects.requireNonNull;

import java.io.PrintStream;
import org.cellcolony.internal.document.Causes;
import org.jspecify.annotations.Nullable;

/** Counts down what one call into guarded code may still use. One per thread. The public methods are for the rewritten code. */
public final class Meter {
    /** Calls within calls. So many fit into a thread's stack, even with the JDK's own calls between them. */
    static final int DEEPEST = 400;

    static final int NO_SITE = -1;

    private static final ThreadLocal<Meter> OF_THREAD = ThreadLocal.withInitial(Meter::new);

    enum Limit {
        STEPS,
        BYTES,
        DEPTH
    }

    /** Ends a call. Guarded code cannot catch it, since {@link #caught} throws it on. */
    static final class Overrun extends Error {
        private static final long serialVersionUID = 1;

        private Overrun() {
            super(null, null, false, false);
        }
    }

    long stepsLeft;
    long bytesLeft;

    /** The number of the line that runs. Kept here, since the JVM leaves out stack traces once code is hot. */
    int site;

    /** Kept here, since the JVM replaces an exception that leaves a synchronized block in haste. */
    @Nullable
    Limit overrun;

    /** Whether the call has caught an exception whose message is not the same in every run, and which it may quote. */
    boolean hasCaughtUnsteady;

    private int depth;
    private @Nullable GuardedCopy copy;

    private Meter() {}

    public static Meter ofThread() {
        return OF_THREAD.get();
    }

    void start(long steps, long bytes, GuardedCopy newCopy) {
        stepsLeft = steps;
        bytesLeft = bytes;
        site = NO_SITE;
        depth = 0;
        overrun = null;
        hasCaughtUnsteady = false;
        // A store of a reference costs more than the test.
        if (copy != newCopy) {
            copy = newCopy;
        }
    }

    /** Starts a method, which hands the mark back as it returns or catches. */
    public long enter() {
        if (++depth > DEEPEST) {
            throw stop(Limit.DEPTH);
        }
        return (long) depth << Integer.SIZE | Integer.toUnsignedLong(site);
    }

    public void leave(long mark) {
        depth = (int) (mark >>> Integer.SIZE) - 1;
        site = (int) mark;
    }

    /** Comes before each {@code catch} and {@code finally}, outside every {@code try}. */
    public static void caught(Throwable thrown, Meter meter, long mark) {
        if (meter.overrun != null) {
            throw new Overrun();
        }
        if (thrown instanceof VirtualMachineError error) {
            throw error;
        }
        meter.hasCaughtUnsteady |= Causes.mayLoseItsMessage(thrown);
        meter.depth = (int) (mark >>> Integer.SIZE);
    }

    /** Starts a run of instructions on one line, with no jump into it or out of it. */
    public void step(int steps, int newSite) {
        site = newSite;
        spend(steps);
    }

    void spend(long steps) {
        stepsLeft -= steps;
        if (stepsLeft < 0) {
            throw stop(Limit.STEPS);
        }
    }

    public void allocate(long bytes) {
        bytesLeft -= bytes;
        if (bytesLeft < 0) {
            throw stop(Limit.BYTES);
        }
    }

    private Overrun stop(Limit limit) {
        overrun = limit;
        return new Overrun();
    }

    /** Stands for {@code System.out} and {@code System.err}. */
    public PrintStream output() {
        return requireNonNull(copy).output();
    }

    void noteRoom(Object collection, int elements) {
        requireNonNull(copy).noteRoom(collection, elements);
    }
}

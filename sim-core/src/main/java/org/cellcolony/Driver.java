package org.cellcolony;

import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.tick.Engine;
import org.jspecify.annotations.Nullable;

/** Steps an engine for its host, and keeps the host from changing a world that is in mid-tick, broken or closed. */
final class Driver {
    private static final Range FRAME_SECONDS = Range.of(0, 1e6);

    /** Frames whose sum falls short of a tick only by rounding, as three of 1/60 s may, still make one. */
    private static final double TICK_TOLERANCE = 1e-9;

    private final Engine engine;
    private boolean isStepping;
    private boolean isClosed;
    private @Nullable Throwable failure;
    /** The part of a tick that {@link #advance} still owes. */
    private double carriedTicks;

    Driver(Engine engine) {
        this.engine = engine;
    }

    void step() {
        checkReady();
        isStepping = true;
        try {
            engine.step();
        } catch (RuntimeException | Error e) {
            failure = e;
            throw e;
        } finally {
            isStepping = false;
        }
    }

    long advance(double seconds) {
        checkReady();
        double owed = carriedTicks
                + FRAME_SECONDS.check("seconds", seconds) / engine.state().arena.tickSeconds();
        long ticks = (long) (owed + TICK_TOLERANCE);
        carriedTicks = owed - (double) ticks;
        for (long done = 0; done < ticks; done++) {
            step();
        }
        return ticks;
    }

    double tickFraction() {
        return Math.max(0, carriedTicks);
    }

    void close() {
        checkBetweenTicks();
        isClosed = true;
    }

    /** Checks that the world may be changed. */
    void checkReady() {
        checkWhole();
        if (isClosed) {
            throw new IllegalStateException("the world is closed");
        }
    }

    /** Checks that the world's state is that of a finished tick. */
    void checkWhole() {
        checkBetweenTicks();
        if (failure != null) {
            throw new IllegalStateException(
                    "the world cannot go on, because a tick failed: " + failure.getMessage(), failure);
        }
    }

    private void checkBetweenTicks() {
        if (isStepping) {
            throw new IllegalStateException(
                    "the world cannot be changed or copied during a tick, from a policy or another thread; wait until step() returns");
        }
    }
}

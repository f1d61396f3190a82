package org.cellcolony;

import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.tick.Engine;
import org.jspecify.annotations.Nullable;

/** Steps an engine for its host, and keeps the host from changing a world that is in mid-tick, broken or closed. */
final class Driver {
    private static final Range FRAME_SECONDS = Range.of(0, 1e6);

    /** Frames whose sum falls short of a tick only by rounding, as three of 1/60 s may, still make one. */
    private static final double TICK_TOLERANCE = 1e-9;

    private final Engine engine;
    private final Runnable rules;
    // Volatile, since orders come from any thread.
    private volatile @Nullable Thread stepper;
    private volatile boolean isClosed;
    private volatile @Nullable Throwable failure;

    Driver(Engine engine, Runnable rules) {
        this.rules = rules;
        this.engine = engine;
    }

    void step() {
        checkReady();
        stepper = Thread.currentThread();
        try {
            engine.step(rules);
        } catch (RuntimeException | Error e) {
            failure = e;
            releasePlayers();
            throw e;
        } finally {
            stepper = null;
        }
    }

    long advance(double seconds) {
        checkReady();
        WorldState state = engine.state();
        double owed = state.carriedTicks + FRAME_SECONDS.check("seconds", seconds) / state.arena.tickSeconds();
        long ticks = (long) (owed + TICK_TOLERANCE);
        state.carriedTicks = owed - (double) ticks;
        for (long done = 0; done < ticks; done++) {
            step();
        }
        return ticks;
    }

    void close() {
        checkBetweenTicks();
        isClosed = true;
        engine.workers().dismiss();
        releasePlayers();
    }

    /** Ends the processes that play, if there are any. */
    void releasePlayers() {
        engine.editor().colonies.releasePlayers();
    }

    /** Checks that the world may be changed. */
    void checkReady() {
        checkWhole();
        checkOpen();
    }

    /** Other threads may submit during a tick. A policy may not, since cells are asked in no set order. */
    void checkTakesOrders() {
        if (Thread.currentThread().equals(stepper) || engine.workers().includes(Thread.currentThread())) {
            checkBetweenTicks();
        }
        checkUnbroken();
        checkOpen();
    }

    /** Checks that the world's state is that of a finished tick. */
    void checkWhole() {
        checkBetweenTicks();
        checkUnbroken();
    }

    void checkBetweenTicks() {
        if (stepper != null) {
            throw new IllegalStateException(
                    "the world cannot be changed or copied during a tick, from a policy, a rule or another thread; wait until step() returns, or in a rule use its context");
        }
    }

    private void checkUnbroken() {
        Throwable cause = failure;
        if (cause != null) {
            throw new IllegalStateException(
                    "the world cannot go on, because a tick failed: " + cause.getMessage(), cause);
        }
    }

    private void checkOpen() {
        if (isClosed) {
            throw new IllegalStateException("the world is closed");
        }
    }
}

package org.cellcolony.internal.util;

import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** One thread of the {@link TickWorkers}. It starts when first needed and ends when long idle, so an unclosed world leaks none. */
final class WorkerThread {
    /** About as long as the serial stretches of a tick, since waking a parked thread costs more than a short loop. */
    private static final int SPINS = 1 << 13;

    private static final long NAP_NANOS = 1_000_000_000;
    private static final int NAPS_BEFORE_ENDING = 3;

    private enum State {
        ENDED,
        IDLE,
        OFFERED,
        WORKING
    }

    private final Runnable work;
    private final AtomicReference<State> state = new AtomicReference<>(State.ENDED);
    private volatile @Nullable Thread thread;

    WorkerThread(Runnable work) {
        this.work = work;
    }

    void offer() {
        if (state.getAndSet(State.OFFERED) != State.ENDED) {
            LockSupport.unpark(thread);
            return;
        }
        Thread fresh = new Thread(this::serve, "colony-tick");
        fresh.setDaemon(true);
        thread = fresh;
        fresh.start();
    }

    /** A thread that has not begun is not waited for, so a busy machine slows a tick no more than it must. */
    void awaitOrWithdraw() {
        if (!state.compareAndSet(State.OFFERED, State.IDLE)) {
            for (int spins = 0; state.get() == State.WORKING; spins++) {
                if (spins < SPINS) {
                    Thread.onSpinWait();
                } else {
                    LockSupport.parkNanos(1);
                }
            }
        }
    }

    private void serve() {
        int waits = 0;
        while (runsOn(Thread.currentThread())) {
            if (state.get() == State.OFFERED && state.compareAndSet(State.OFFERED, State.WORKING)) {
                try {
                    work.run();
                } finally {
                    state.set(State.IDLE);
                }
                waits = 0;
            } else if (waits++ < SPINS) {
                Thread.onSpinWait();
            } else if (waits <= SPINS + NAPS_BEFORE_ENDING) {
                LockSupport.parkNanos(NAP_NANOS);
            } else if (state.compareAndSet(State.IDLE, State.ENDED)) {
                return;
            }
        }
    }

    boolean runsOn(Thread some) {
        return some.equals(thread);
    }

    void dismiss() {
        Thread leaving = thread;
        thread = null;
        state.set(State.ENDED);
        LockSupport.unpark(leaving);
    }
}

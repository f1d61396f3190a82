package org.cellcolony.error;

import org.jspecify.annotations.Nullable;

/**
 * A tick failed, for instance because a policy threw; that exception is then the cause. The world is left in
 * mid-tick: it can still be read, and refuses to go on.
 */
public final class SimulationException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final long tick;
    private final long seed;

    /** Reports that {@code what} went wrong in a tick of the world with this seed. */
    public SimulationException(String what, long tick, long seed, @Nullable Throwable cause) {
        super(
                what + " at tick " + tick + " (seed " + seed + ")" + (cause == null ? "" : ": " + describe(cause)),
                cause);
        this.tick = tick;
        this.seed = seed;
    }

    /** The library's own refusals need no class name. */
    private static String describe(Throwable cause) {
        return cause instanceof InvalidInputException ? String.valueOf(cause.getMessage()) : cause.toString();
    }

    /** The tick that failed. */
    public long tick() {
        return tick;
    }

    /** The seed that repeats the failure. */
    public long seed() {
        return seed;
    }
}

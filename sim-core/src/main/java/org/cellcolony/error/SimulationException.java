package org.cellcolony.error;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A tick failed, for instance because a policy threw; that exception is then the cause. The world is left in
 * mid-tick: it can still be read, and refuses to go on.
 */
public final class SimulationException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final long tick;
    private final long seed;
    private final @Nullable String colony;

    /** Reports that {@code what} went wrong in a tick of the world with this seed. */
    public SimulationException(String what, long tick, long seed, @Nullable Throwable cause) {
        this(what, tick, seed, null, cause);
    }

    /**
     * The same, for a failure of this colony's policy.
     *
     * @since 0.2.0
     */
    public SimulationException(String what, long tick, long seed, @Nullable String colony, @Nullable Throwable cause) {
        super(
                what + " at tick " + tick + " (seed " + seed + ")" + (cause == null ? "" : ": " + describe(cause)),
                cause);
        this.tick = tick;
        this.seed = seed;
        this.colony = colony;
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

    /**
     * The colony whose policy failed. Empty if something else did, such as a rule.
     *
     * @since 0.2.0
     */
    public Optional<String> colony() {
        return Optional.ofNullable(colony);
    }
}

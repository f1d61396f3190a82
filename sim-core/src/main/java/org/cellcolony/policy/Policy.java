package org.cellcolony.policy;

import static java.util.Objects.requireNonNull;

import java.util.Optional;

/**
 * The mind of a colony. Each tick it is asked once for every cell that is neither resting nor under an order.
 *
 * <p>A policy holds no state of its own: it keeps what it must in the cells' {@link Perception#memory memory}, and takes
 * its random numbers from {@link Perception#random()}. Cells are
 * asked in no set order, and one policy may serve several worlds on several threads at once. A policy that keeps to
 * this gives the same run for the same seed.
 */
@FunctionalInterface
public interface Policy {
    /** The floats of memory in each cell. */
    int MEMORY_SIZE = 8;

    /**
     * The numbers on each colony's {@linkplain Perception#board board}.
     *
     * @since 0.2.0
     */
    int BOARD_SIZE = 16;

    /**
     * Forms one cell's intention. A cell for which nothing is asked carries on as before. Both arguments, and all
     * that they return, are borrowed for the call.
     */
    void decide(Perception cell, Intention next);

    /** How a {@link PolicyProvider} can make this policy again. Empty for a policy with no name. */
    default Optional<PolicySpec> spec() {
        return Optional.empty();
    }

    /** This policy with a spec, which snapshots store and error messages name. */
    default Policy named(PolicySpec spec) {
        return new NamedPolicy(this, spec, null);
    }

    /**
     * What makes this policy with other parameters, as a parameter that is a gene needs. Empty unless it is {@link #madeBy} one.
     *
     * @since 0.2.0
     */
    default Optional<PolicyProvider> provider() {
        return Optional.empty();
    }

    /**
     * As {@link #named}, for a policy that this provider made from this spec. The library says so of each policy that it gets
     * from a provider with parameters.
     *
     * @since 0.2.0
     */
    default Policy madeBy(PolicyProvider provider, PolicySpec spec) {
        return new NamedPolicy(this, spec, requireNonNull(provider, "provider"));
    }
}

package org.cellcolony.internal.catalog;

import java.util.Optional;
import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicyProvider;
import org.cellcolony.policy.PolicySpec;

/** A policy from a user's provider, which no catalog lists by name. Genes need the provider, to make others like it. */
record ProvidedPolicy(Policy policy, PolicyProvider provider, PolicySpec madeFrom) implements Policy {
    @Override
    public void decide(Perception cell, Intention next) {
        policy.decide(cell, next);
    }

    @Override
    public Optional<PolicySpec> spec() {
        return Optional.of(madeFrom);
    }
}

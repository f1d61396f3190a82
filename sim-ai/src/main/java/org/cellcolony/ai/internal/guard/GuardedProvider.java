package org.cellcolony.ai.internal.guard;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.cellcolony.ai.internal.PolicyFields;
import org.cellcolony.policy.Parameter;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicyProvider;
import org.cellcolony.policy.PolicySpec;

/** Guards a provider, and each policy that it makes, also for a cell's genes. */
final class GuardedProvider implements PolicyProvider, PolicyFields.Wrapper {
    private final PolicyProvider provider;
    private final GuardedCopy copy;
    private final String name;
    private final List<Parameter> parameters;

    /** Calls the provider, so only under a meter. */
    GuardedProvider(PolicyProvider provider, GuardedCopy copy) {
        this.provider = provider;
        this.copy = copy;
        name = provider.name();
        parameters = List.copyOf(provider.parameters());
    }

    @Override
    public Object wrapped() {
        return provider;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public List<Parameter> parameters() {
        return parameters;
    }

    @Override
    public Policy create(PolicySpec spec) {
        return copy.setUp(() -> copy.guard(requireNonNull(provider.create(spec), "create returned null")));
    }
}

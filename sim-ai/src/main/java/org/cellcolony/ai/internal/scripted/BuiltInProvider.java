package org.cellcolony.ai.internal.scripted;

import java.util.List;
import java.util.function.Function;
import org.cellcolony.policy.Parameter;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicyProvider;
import org.cellcolony.policy.PolicySpec;

/** A built-in policy that is offered by name, and made from its parameters alone. */
public abstract class BuiltInProvider implements PolicyProvider {
    private final String name;
    private final Function<PolicySpec, Policy> factory;
    private final List<Parameter> parameters;

    protected BuiltInProvider(String name, Function<PolicySpec, Policy> factory, Parameter... parameters) {
        this.name = name;
        this.factory = factory;
        this.parameters = List.of(parameters);
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final List<Parameter> parameters() {
        return parameters;
    }

    @Override
    public final Policy create(PolicySpec spec) {
        return factory.apply(spec).madeBy(this, spec);
    }

    public final Policy withDefaults() {
        return create(PolicySpec.of(name));
    }
}

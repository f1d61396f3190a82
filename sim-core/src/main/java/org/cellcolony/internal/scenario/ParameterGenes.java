package org.cellcolony.internal.scenario;

import java.util.List;
import java.util.Optional;
import org.cellcolony.policy.Parameter;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicyProvider;
import org.cellcolony.policy.PolicySpec;

/**
 * The parameters of a colony's policy that each cell has its own value of, in the cell variable of that name. Those are the
 * colony's genes, and the ones that are there only as another colony's genes. A cell plays by a policy made from its values.
 */
public final class ParameterGenes {
    private final PolicyProvider provider;
    private final PolicySpec spec;
    private final List<Parameter> parameters;

    /** For each of the parameters, the place of its variable. */
    private final int[] variables;

    private ParameterGenes(PolicyProvider provider, PolicySpec spec, Nature colony, VariablePlans ofCell) {
        this.provider = provider;
        this.spec = spec;
        parameters = provider.parameters().stream()
                .filter(parameter ->
                        colony.genes().containsKey(parameter.name()) || ofCell.isOnlyForGene(parameter.name()))
                .toList();
        variables = parameters.stream()
                .map(Parameter::name)
                .mapToInt(ofCell::indexOf)
                .toArray();
    }

    /** Empty if the colony has none under this policy. */
    public static Optional<ParameterGenes> of(Nature colony, Policy policy, VariablePlans ofCell) {
        return ofCell.count() == 0
                ? Optional.empty()
                : policy.provider()
                        .flatMap(provider ->
                                policy.spec().map(spec -> new ParameterGenes(provider, spec, colony, ofCell)))
                        .filter(genes -> genes.count() > 0);
    }

    public int count() {
        return variables.length;
    }

    public String name(int gene) {
        return parameters.get(gene).name();
    }

    public int variable(int gene) {
        return variables[gene];
    }

    /** The policy's own value. */
    public double start(int gene) {
        return spec.get(parameters.get(gene));
    }

    /** Takes a value for each gene. An edit may have set one beyond what the policy allows. */
    public Policy policyFor(double[] values) {
        PolicySpec own = spec;
        for (int gene = 0; gene < values.length; gene++) {
            Parameter parameter = parameters.get(gene);
            own = own.with(parameter.name(), Math.max(parameter.min(), Math.min(parameter.max(), values[gene])));
        }
        return provider.create(own);
    }
}

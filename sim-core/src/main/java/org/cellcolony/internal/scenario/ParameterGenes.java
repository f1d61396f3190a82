package org.cellcolony.internal.scenario;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.BatchPolicy;
import org.cellcolony.policy.Parameter;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicyProvider;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.rules.Trait;

/**
 * The genes of a colony that are parameters of its policy. Each has a cell variable of its name, and a cell plays by a
 * policy that is made from its own values.
 */
public final class ParameterGenes {
    private final PolicyProvider provider;
    private final PolicySpec spec;
    private final List<Parameter> parameters;

    /** For each of the parameters, the place of its variable. */
    private final int[] variables;

    private ParameterGenes(PolicyProvider provider, PolicySpec spec, List<Parameter> parameters, VariablePlans ofCell) {
        this.provider = provider;
        this.spec = spec;
        this.parameters = parameters;
        variables = parameters.stream()
                .map(Parameter::name)
                .mapToInt(ofCell::indexOf)
                .toArray();
    }

    /** Empty if the colony has none under this policy. */
    public static Optional<ParameterGenes> of(
            Nature colony, Policy policy, PolicyCatalog catalog, VariablePlans ofCell) {
        if (colony.genes().isEmpty() || policy instanceof BatchPolicy) {
            return Optional.empty();
        }
        return catalog.providerOf(policy)
                .map(provider -> new ParameterGenes(
                        provider,
                        policy.spec().orElseThrow(),
                        provider.parameters().stream()
                                .filter(parameter -> colony.genes().containsKey(parameter.name()))
                                .toList(),
                        ofCell))
                .filter(genes -> !genes.parameters.isEmpty());
    }

    /** For a policy that reading the scenario could not judge, such as code. One with no name is taken on trust. */
    public static void check(Blueprint.ColonyPlan colony, Policy policy, PolicyCatalog catalog, VariablePlans ofCell) {
        if (colony.nature().genes().isEmpty() || policy.spec().isEmpty()) {
            return;
        }
        List<Parameter> parameters = policy instanceof BatchPolicy
                ? List.of()
                : catalog.providerOf(policy).map(PolicyProvider::parameters).orElse(List.of());
        List<String> problems = colony.nature().genes().entrySet().stream()
                .flatMap(gene ->
                        flawOf(gene.getKey(), gene.getValue(), policy.spec().orElseThrow(), parameters, ofCell)
                                .stream())
                .map(flaw -> "colony " + Words.quote(colony.name()) + ": " + flaw)
                .toList();
        if (!problems.isEmpty()) {
            throw new InvalidInputException(problems);
        }
    }

    /** What is wrong with a gene of a colony whose policy takes these parameters, if anything. */
    static Optional<String> flawOf(
            String name, GenePlan gene, PolicySpec spec, List<Parameter> parameters, VariablePlans ofCell) {
        Parameter parameter = parameters.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElse(null);
        if (parameter == null) {
            return flawAsVariable(
                    name,
                    gene,
                    ofCell,
                    " or a parameter of the policy " + Words.quote(spec.name()),
                    parameters.stream().map(Parameter::name).toList());
        }
        if (gene.min() < parameter.min() || gene.max() > parameter.max()) {
            return Optional.of("the gene " + Words.quote(name) + " has to stay within what the policy allows, from "
                    + Words.grouped(parameter.min()) + " to " + Words.grouped(parameter.max()));
        }
        return gene.flawOfStart(name, spec.get(parameter));
    }

    /** Takes the words for what else a gene may be here, and the names of those. */
    static Optional<String> flawAsVariable(
            String name, GenePlan gene, VariablePlans ofCell, String orElse, List<String> others) {
        if (ofCell.declaredNames().contains(name)) {
            return gene.flawOfStart(name, ofCell.start(ofCell.indexOf(name)));
        }
        if (Stream.of(Trait.values()).anyMatch(trait -> trait.key().equals(name))) {
            return Optional.of(Words.quote(name) + " is a trait; list it under 'mutation', not under 'genes'");
        }
        List<String> known =
                Stream.concat(ofCell.declaredNames().stream(), others.stream()).toList();
        return Optional.of(Words.unknown("gene", name, known) + " (a gene is a cell variable" + orElse + ")");
    }

    public int count() {
        return variables.length;
    }

    public int variable(int gene) {
        return variables[gene];
    }

    /** What the cell variables start at in this colony. */
    public double[] starts(VariablePlans ofCell) {
        double[] starts = ofCell.starts();
        for (int gene = 0; gene < variables.length; gene++) {
            starts[variables[gene]] = spec.get(parameters.get(gene));
        }
        return starts;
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

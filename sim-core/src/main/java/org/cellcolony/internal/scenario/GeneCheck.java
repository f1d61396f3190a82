package org.cellcolony.internal.scenario;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.Parameter;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicyProvider;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.rules.Trait;

/**
 * Holds {@code genes} against the variables, and against the parameters of policies. A gene that is a parameter of some other
 * installed policy passes, and has no effect: a tournament or a sweep may hand a colony any policy.
 */
public final class GeneCheck {
    private GeneCheck() {}

    static void checkSpecies(Nature species, Section entry, Declarations declared) {
        VariablePlans ofCell = declared.variables().ofCell();
        report(
                species,
                entry,
                (name, gene) -> ofCell.indexOf(name) != VariablePlans.UNKNOWN
                        ? flawAsVariable(name, gene, ofCell)
                        : Optional.of(unknown(
                                name,
                                ofCell.names(),
                                "that of a species is a cell variable; a parameter goes under its colony")));
    }

    /** A running world gets no new variables, so the genes must have theirs. */
    static void checkAddedColony(Nature colony, Section entry, Declarations declared) {
        List<String> names = declared.variables().ofCell().names();
        report(
                colony,
                entry,
                (name, gene) -> names.contains(name)
                        ? Optional.empty()
                        : Optional.of(unknown(name, names, "that of an added colony has to be a cell variable")));
    }

    /** Code cannot be asked for its parameters yet. That is for {@link #checkPlayed}. */
    static void checkColony(
            Nature colony, PolicySpec policy, PolicyCatalog catalog, Section entry, Declarations declared) {
        VariablePlans ofCell = declared.variables().ofCell();
        report(
                colony,
                entry,
                (name, gene) -> catalog.provider(policy.name())
                        .flatMap(provider ->
                                flawOf(name, gene, policy, provider.parameters(), ofCell, catalog::knowsParameter))
                        .or(() -> ofCell.indexOf(name) == VariablePlans.UNKNOWN
                                ? flawAsNewVariable(name, declared)
                                : Optional.empty()));
    }

    /**
     * For the policy that a colony is about to get.
     *
     * @param mayBeIdle which genes may be neither a declared variable nor its parameter
     */
    public static void checkPlayed(
            Blueprint.ColonyPlan colony, Policy policy, VariablePlans ofCell, Predicate<String> mayBeIdle) {
        Map<String, GenePlan> genes = colony.nature().genes();
        // A lambda is taken on trust.
        if (genes.isEmpty() || policy.spec().isEmpty()) {
            return;
        }
        List<Parameter> parameters =
                policy.provider().map(PolicyProvider::parameters).orElse(List.of());
        List<String> problems = genes.entrySet().stream()
                .flatMap(
                        gene -> flawOf(
                                gene.getKey(),
                                gene.getValue(),
                                policy.spec().orElseThrow(),
                                parameters,
                                ofCell,
                                mayBeIdle)
                                .stream())
                .map(flaw -> "colony " + Words.quote(colony.name()) + ": " + flaw)
                .toList();
        if (!problems.isEmpty()) {
            throw new InvalidInputException(problems);
        }
    }

    private static Optional<String> flawOf(
            String name,
            GenePlan gene,
            PolicySpec spec,
            List<Parameter> parameters,
            VariablePlans ofCell,
            Predicate<String> mayBeIdle) {
        Optional<Parameter> parameter =
                parameters.stream().filter(each -> each.name().equals(name)).findFirst();
        if (parameter.isPresent()) {
            return flawAsParameter(gene, parameter.get(), spec);
        }
        if (ofCell.declaredNames().contains(name)) {
            return flawAsVariable(name, gene, ofCell);
        }
        List<String> known = Stream.concat(
                        ofCell.declaredNames().stream(), parameters.stream().map(Parameter::name))
                .toList();
        return mayBeIdle.test(name)
                ? Optional.empty()
                : Optional.of(unknown(
                        name,
                        known,
                        "a gene is under 'variables', or is a parameter of the policy " + Words.quote(spec.name())));
    }

    private static Optional<String> flawAsParameter(GenePlan gene, Parameter parameter, PolicySpec spec) {
        if (gene.min() < parameter.min() || gene.max() > parameter.max()) {
            return Optional.of(
                    "the gene " + Words.quote(parameter.name()) + " has to stay within what the policy allows, from "
                            + Words.grouped(parameter.min()) + " to " + Words.grouped(parameter.max()));
        }
        return gene.flawOfStart(parameter.name(), spec.get(parameter), "gene")
                .map(flaw -> flaw + "; its start is under 'parameters'");
    }

    private static Optional<String> flawAsVariable(String name, GenePlan gene, VariablePlans ofCell) {
        return gene.flawOfStart(name, ofCell.start(ofCell.indexOf(name)), "gene");
    }

    private static Optional<String> flawAsNewVariable(String name, Declarations declared) {
        return VariablePlans.isTaken(name)
                        || declared.variables().has(name)
                        || declared.fieldNames().contains(name)
                ? Optional.of("a gene cannot be named " + Words.quote(name)
                        + ", which is a field, a variable of the world or what every cell has")
                : VariablePlans.flawOfName(name);
    }

    private static String unknown(String name, List<String> known, String rule) {
        return Stream.of(Trait.values()).anyMatch(trait -> trait.key().equals(name))
                ? Words.quote(name) + " is a trait; list it under 'mutation', not under 'genes'"
                : Words.unknown("gene", name, known) + " (" + rule + ")";
    }

    private static void report(Nature nature, Section entry, BiFunction<String, GenePlan, Optional<String>> flaw) {
        nature.genes()
                .forEach((name, gene) -> flaw.apply(name, gene).ifPresent(problem -> entry.reject("genes", problem)));
    }

    /** The declarations, with a cell variable for each gene that is a parameter. */
    static Declarations withVariables(Declarations declared, List<Blueprint.ColonyPlan> colonies, Section root) {
        VariablePlans.Both all = declared.variables()
                .withGenes(colonies.stream()
                        .flatMap(colony -> colony.nature().genes().keySet().stream())
                        .toList());
        if (all.ofCell().count() > declared.variables().ofCell().count()) {
            ScenarioReader.checkLimit(
                    root, "colonies", all.ofCell().count(), "genes and cell variables", VariablePlans.MOST_OF_A_CELL);
        }
        return declared.with(all);
    }
}

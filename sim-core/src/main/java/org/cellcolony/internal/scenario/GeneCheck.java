package org.cellcolony.internal.scenario;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.PolicySpec;

/** Holds the {@code genes} of a scenario against its variables, and against the parameters of the policies that it knows. */
final class GeneCheck {
    private static final String KEY = "genes";

    private GeneCheck() {}

    static void checkSpecies(Nature species, Section entry, Declarations declared) {
        report(
                species,
                entry,
                (name, gene) -> ParameterGenes.flawAsVariable(
                        name,
                        gene,
                        declared.variables().ofCell(),
                        "; one that is a parameter goes under its colony",
                        List.of()));
    }

    /** A running world gets no new variables, so the genes must have theirs. */
    static void checkAddedColony(Nature colony, Section entry, Declarations declared) {
        List<String> names = declared.variables().ofCell().names();
        report(
                colony,
                entry,
                (name, gene) -> names.contains(name)
                        ? Optional.empty()
                        : Optional.of(Words.unknown("gene", name, names)
                                + " (that of an added colony has to be a cell variable)"));
    }

    static void checkColony(
            Nature colony, PolicySpec policy, PolicyCatalog catalog, Section entry, Declarations declared) {
        VariablePlans ofCell = declared.variables().ofCell();
        report(
                colony,
                entry,
                (name, gene) -> catalog.provider(policy.name())
                        .flatMap(provider -> ParameterGenes.flawOf(name, gene, policy, provider.parameters(), ofCell))
                        .or(() -> ofCell.indexOf(name) == VariablePlans.UNKNOWN
                                ? flawAsNewVariable(name, declared)
                                : Optional.empty()));
    }

    private static Optional<String> flawAsNewVariable(String name, Declarations declared) {
        return VariablePlans.isTaken(name)
                        || declared.variables().has(name)
                        || declared.fieldNames().contains(name)
                ? Optional.of("a gene cannot be named " + Words.quote(name)
                        + ", as a field, a variable of the world or what every cell has is")
                : VariablePlans.flawOfName(name);
    }

    private static void report(Nature nature, Section entry, BiFunction<String, GenePlan, Optional<String>> flaw) {
        nature.genes().forEach((name, gene) -> flaw.apply(name, gene).ifPresent(problem -> entry.reject(KEY, problem)));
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

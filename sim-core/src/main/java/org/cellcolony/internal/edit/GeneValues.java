package org.cellcolony.internal.edit;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.cellcolony.internal.scenario.ParameterGenes;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.policy.Policy;

/** Gives the genes that are parameters their policy's values: in new cells, and in living ones when the policy changes. */
public final class GeneValues {
    private GeneValues() {}

    /** For the cells that are added from now on. Takes one policy for each colony. */
    public static void setStarts(WorldState state, List<Policy> policies) {
        for (int colony = 0; colony < policies.size(); colony++) {
            double[] starts = state.blueprint.variables().ofCell().starts();
            genesOf(state, colony, policies.get(colony))
                    .ifPresent(genes -> IntStream.range(0, genes.count())
                            .forEach(gene -> starts[genes.variable(gene)] = genes.start(gene)));
            state.cells.variables.setStarts(colony, starts);
        }
    }

    static Optional<ParameterGenes> genesOf(WorldState state, int colony, Policy policy) {
        return ParameterGenes.of(
                state.blueprint.colonies().get(colony).nature(),
                policy,
                state.blueprint.variables().ofCell());
    }

    /** What has evolved under the old policy stays, unless the new one is given a value for it. */
    static void changePolicy(WorldState state, int colony, Policy old, Policy policy) {
        Set<String> evolved = new HashSet<>();
        genesOf(state, colony, old)
                .ifPresent(genes ->
                        IntStream.range(0, genes.count()).mapToObj(genes::name).forEach(evolved::add));
        evolved.retainAll(
                state.blueprint.colonies().get(colony).nature().genes().keySet());
        policy.spec().ifPresent(spec -> evolved.removeAll(spec.parameters().keySet()));
        genesOf(state, colony, policy)
                .ifPresent(genes -> IntStream.range(0, genes.count())
                        .filter(gene -> !evolved.contains(genes.name(gene)))
                        .forEach(gene -> setInColony(state.cells, colony, genes.variable(gene), genes.start(gene))));
    }

    private static void setInColony(Cells cells, int colony, int variable, double value) {
        for (int cell = 0; cell < cells.count; cell++) {
            if (cells.colony[cell] == colony) {
                cells.variables.set(cell, variable, value);
            }
        }
    }
}

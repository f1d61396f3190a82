package org.cellcolony.internal.decision;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.cellcolony.internal.scenario.ParameterGenes;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.policy.Policy;
import org.jspecify.annotations.Nullable;

/**
 * For each cell, the policy that is made from its own genes. It is only a cache, by slot, so an entry is checked against the
 * cell that is there now. A thread touches only the entries of its own cells.
 */
final class PoliciesByGenes {
    @SuppressWarnings("ArrayRecordComponent") // Entries are never compared.
    private record Made(ParameterGenes genes, double[] values, Policy policy) {}

    private final Cells cells;
    private final @Nullable ParameterGenes[] byColony;
    private final boolean existAtAll;
    private @Nullable Made[] made = {};

    PoliciesByGenes(Cells cells, List<Optional<ParameterGenes>> genes) {
        this.cells = cells;
        byColony = new ParameterGenes[genes.size()];
        for (int colony = 0; colony < byColony.length; colony++) {
            byColony[colony] = genes.get(colony).orElse(null);
        }
        existAtAll = genes.stream().anyMatch(Optional::isPresent);
    }

    /** Comes before the cells decide. */
    void makeRoom() {
        if (existAtAll && made.length < cells.count) {
            made = Arrays.copyOf(made, cells.capacity());
        }
    }

    boolean serves(int colony) {
        return byColony[colony] != null;
    }

    /** For a cell of a colony that it serves. */
    Policy of(int cell) {
        ParameterGenes genes = requireNonNull(byColony[cells.colony[cell]]);
        Made known = made[cell];
        if (known == null || !known.genes.equals(genes) || !fits(known, cell)) {
            double[] values = new double[genes.count()];
            Arrays.setAll(values, gene -> cells.variables.get(cell, genes.variable(gene)));
            known = new Made(genes, values, genes.policyFor(values));
            made[cell] = known;
        }
        return known.policy;
    }

    private boolean fits(Made known, int cell) {
        for (int gene = 0; gene < known.values.length; gene++) {
            if (known.values[gene] != cells.variables.get(cell, known.genes.variable(gene))) {
                return false;
            }
        }
        return true;
    }
}

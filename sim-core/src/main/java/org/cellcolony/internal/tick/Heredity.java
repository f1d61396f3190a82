package org.cellcolony.internal.tick;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.GenePlan;
import org.cellcolony.internal.scenario.MutationPlan;
import org.cellcolony.internal.scenario.Nature;
import org.cellcolony.internal.state.CellVariables;
import org.cellcolony.internal.state.Dice;
import org.cellcolony.internal.state.Traits;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.Mix;
import org.cellcolony.rules.Trait;

/** Gives a daughter her traits and genes: her parent's, with mutations and what they cost. */
final class Heredity {
    private Heredity() {}

    /** Takes the key of the daughter's draws. */
    static Traits inherit(Traits parent, long key, Blueprint.Arena arena) {
        if (parent.nature.mutations().isEmpty()) {
            return parent;
        }
        Map<Trait, Double> mutated = new EnumMap<>(Trait.class);
        for (MutationPlan mutation : parent.nature.mutations().values()) {
            // By name, so that a new trait shifts no draw.
            long traitKey = Mix.of(key, mutation.trait().key().hashCode());
            mutated.put(
                    mutation.trait(),
                    mutation.change()
                            .mutate(
                                    parent.get(mutation.trait()),
                                    mutation.trait().isWhole(),
                                    traitKey));
        }
        Map<Trait, Double> values = withCosts(parent.nature, trait -> requireNonNull(mutated.get(trait)));
        // Whatever else sets the parent apart was an edit, and passes on too.
        withCosts(parent.nature, parent::get).forEach((trait, unedited) -> {
            if (unedited != parent.get(trait)) {
                values.compute(
                        trait, (same, own) -> allowed(trait, parent.get(trait) + (requireNonNull(own) - unedited)));
            }
        });
        return parent.with(values, arena);
    }

    /** All the traits of a cell of this nature, given those that mutate. */
    private static Map<Trait, Double> withCosts(Nature nature, ToDoubleFunction<Trait> mutated) {
        Map<Trait, Double> start = nature.traits();
        Map<Trait, Double> values = new EnumMap<>(start);
        for (MutationPlan mutation : nature.mutations().values()) {
            double value = mutated.applyAsDouble(mutation.trait());
            double gain = value - requireNonNull(start.get(mutation.trait()));
            values.put(mutation.trait(), value);
            mutation.cost().forEach((trait, perUnit) -> values.merge(trait, perUnit * gain, Double::sum));
        }
        values.replaceAll(Heredity::allowed);
        return values;
    }

    private static double allowed(Trait trait, double value) {
        return Math.max(trait.min(), Math.min(trait.max(), trait.isWhole() ? Math.rint(value) : value));
    }

    /** For a daughter who has her parent's variables. */
    static void mutateGenes(WorldState state, int daughter) {
        Map<String, GenePlan> genes = state.cells.traits[daughter].nature.genes();
        if (genes.isEmpty()) {
            return;
        }
        CellVariables values = state.cells.variables;
        long key = state.dice.key(Dice.Purpose.GENE, state.cells.id[daughter]);
        for (Map.Entry<String, GenePlan> gene : genes.entrySet()) {
            int variable = state.blueprint.variables().ofCell().indexOf(gene.getKey());
            long geneKey = Mix.of(key, gene.getKey().hashCode());
            values.set(
                    daughter, variable, gene.getValue().mutate(values.get(daughter, variable), false, geneKey) + 0.0);
        }
    }
}

package org.cellcolony.internal.scenario;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.cellcolony.internal.document.Words;
import org.cellcolony.rules.Trait;

/**
 * What the scenario says of some cells: for all, for a colony or for a species. Each of these lies over the one before.
 *
 * @param traits only those that this layer sets
 */
public record Nature(
        Map<Trait, Double> traits,
        List<AbilityPlan> abilities,
        Map<Trait, MutationPlan> mutations,
        Map<String, GenePlan> genes,
        Diet diet,
        Exchange exchange) {
    /** Abilities add to those below, and all else replaces them. */
    public Nature under(Nature upper) {
        Map<String, GenePlan> allGenes = new TreeMap<>(genes);
        allGenes.putAll(upper.genes);
        return new Nature(
                merge(traits, upper.traits),
                Stream.concat(abilities.stream(), upper.abilities.stream()).toList(),
                merge(mutations, upper.mutations),
                allGenes,
                diet.under(upper.diet),
                exchange.under(upper.exchange));
    }

    /** Whether these cells start with a trait above 0, or can come by it at a split. */
    boolean mayHave(Trait trait) {
        return traits.getOrDefault(trait, 0.0) > 0
                || mutations.values().stream()
                        .anyMatch(mutation ->
                                mutation.trait() == trait || mutation.cost().containsKey(trait));
    }

    /** Whether a meal of these cells can be worth other than 1. */
    public boolean weighsMeals() {
        return diet.foods() != null || diet.prey() != null || !exchange.uptake().isEmpty();
    }

    private static <V> Map<Trait, V> merge(Map<Trait, V> lower, Map<Trait, V> upper) {
        Map<Trait, V> merged = new EnumMap<>(Trait.class);
        merged.putAll(lower);
        merged.putAll(upper);
        return merged;
    }

    /** What is wrong with the layers taken together. */
    Stream<String> flaws() {
        List<String> flaws = new ArrayList<>();
        if (abilities.size() > AbilityPlan.MOST_PER_CELL) {
            flaws.add(abilities.size() + " abilities are over the limit of " + AbilityPlan.MOST_PER_CELL);
        }
        double spread = traits.getOrDefault(Trait.LIFETIME_SPREAD, 0.0);
        if (spread > traits.getOrDefault(Trait.LIFETIME, 0.0)) {
            flaws.add("a lifetimeSpread of " + Words.of(spread) + " is longer than the lifetime");
        }
        for (MutationPlan mutation : mutations.values()) {
            double start = traits.getOrDefault(mutation.trait(), 0.0);
            mutation.change()
                    .flawOfStart(mutation.trait().key(), start, "mutation")
                    .ifPresent(flaws::add);
            mutation.cost().keySet().stream()
                    .filter(mutations::containsKey)
                    .forEach(trait -> flaws.add(trait.key() + " cannot both mutate and be the cost of a mutation"));
        }
        return flaws.stream();
    }
}

package org.cellcolony.internal.scenario;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cellcolony.internal.document.Words;
import org.cellcolony.rules.Trait;

/**
 * What the scenario says of some cells: for all, for a colony or for a species. Each of these lies over the one before.
 *
 * @param traits only those that this layer sets
 */
public record Nature(Map<Trait, Double> traits, List<AbilityPlan> abilities, Map<Trait, MutationPlan> mutations) {
    /** Traits and mutations replace those below, and abilities add to them. */
    public Nature under(Nature upper) {
        return new Nature(
                merge(traits, upper.traits),
                Stream.concat(abilities.stream(), upper.abilities.stream()).toList(),
                merge(mutations, upper.mutations));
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
        for (MutationPlan mutation : mutations.values()) {
            double start = traits.getOrDefault(mutation.trait(), 0.0);
            if (mutation.min() <= mutation.max() && (start < mutation.min() || start > mutation.max())) {
                flaws.add(
                        mutation.trait().key() + " starts at " + Words.of(start) + ", outside its mutation's bounds of "
                                + Words.of(mutation.min()) + " to " + Words.of(mutation.max()));
            }
            mutation.cost().keySet().stream()
                    .filter(mutations::containsKey)
                    .forEach(trait -> flaws.add(trait.key() + " cannot both mutate and be the cost of a mutation"));
        }
        return flaws.stream();
    }
}

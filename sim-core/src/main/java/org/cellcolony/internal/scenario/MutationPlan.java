package org.cellcolony.internal.scenario;

import java.util.EnumMap;
import java.util.Map;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.rules.Trait;

/**
 * How one trait changes at a split.
 *
 * @param cost what each unit above the starting value adds to other traits; a unit below takes as much off
 */
public record MutationPlan(Trait trait, GenePlan change, Map<Trait, Double> cost) {
    static MutationPlan read(Trait trait, Section entry) {
        return new MutationPlan(
                trait,
                GenePlan.read(entry, NatureReader.rangeOf(trait)),
                entry.section("cost", MutationPlan::readCost));
    }

    private static Map<Trait, Double> readCost(Section section) {
        Map<Trait, Double> cost = new EnumMap<>(Trait.class);
        for (Trait trait : Trait.values()) {
            if (trait != Trait.FLIGHT && section.has(trait.key())) {
                cost.put(trait, section.number(trait.key(), Range.of(-1e9, 1e9), 0));
            }
        }
        return cost;
    }
}

package org.cellcolony.internal.scenario;

import java.util.EnumMap;
import java.util.Map;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Words;
import org.cellcolony.rules.Trait;

/**
 * How one trait changes at a split.
 *
 * @param step the most that it moves, either way
 * @param cost what each unit above the starting value adds to other traits; a unit below takes as much off
 */
public record MutationPlan(Trait trait, double min, double max, double step, double chance, Map<Trait, Double> cost) {
    static MutationPlan read(Trait trait, Section entry) {
        Range range = NatureReader.rangeOf(trait);
        MutationPlan plan = new MutationPlan(
                trait,
                entry.requireNumber("min", range, range.min()),
                entry.requireNumber("max", range, range.max()),
                entry.requireNumber("step", Range.of(0, range.max()), 0),
                entry.number("chance", Range.of(0, 1), 1),
                entry.section("cost", MutationPlan::readCost));
        if (plan.min > plan.max) {
            entry.reject("max", Words.of(plan.max) + " is below the min of " + Words.of(plan.min));
        }
        return plan;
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

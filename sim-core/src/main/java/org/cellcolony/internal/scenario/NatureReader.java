package org.cellcolony.internal.scenario;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Value;
import org.cellcolony.rules.Trait;

/** Reads the {@code traits}, {@code abilities} and {@code mutation} of the scenario, a colony or a species. */
public final class NatureReader {
    private NatureReader() {}

    public static Map<Trait, Double> defaultTraits() {
        Map<Trait, Double> traits = new EnumMap<>(Trait.class);
        for (Trait trait : Trait.values()) {
            traits.put(trait, trait.defaultValue());
        }
        return traits;
    }

    public static Range rangeOf(Trait trait) {
        return new Range(trait.min(), trait.max(), trait.isWhole());
    }

    static Nature defaults() {
        return new Nature(defaultTraits(), List.of(), Map.of(), Map.of(), Diet.DEFAULT, Exchange.NONE);
    }

    static Nature read(Section owner, Blueprint.Arena arena, Declarations declared) {
        return new Nature(
                owner.section("traits", NatureReader::readTraits),
                owner.sections("abilities", entry -> AbilityPlan.read(entry, arena)),
                owner.section("mutation", NatureReader::readMutations),
                GenePlan.readAll(owner),
                Diet.read(owner, declared),
                Exchange.read(owner, declared));
    }

    private static Map<Trait, Double> readTraits(Section section) {
        Map<Trait, Double> traits = new EnumMap<>(Trait.class);
        for (Trait trait : Trait.values()) {
            section.get(trait.key()).ifPresent(value -> traits.put(trait, readTrait(trait, value)));
        }
        return traits;
    }

    static double readTrait(Trait trait, Value value) {
        return trait == Trait.FLIGHT
                ? (value.truth(false) ? 1 : 0)
                : value.number(rangeOf(trait), trait.defaultValue());
    }

    private static Map<Trait, MutationPlan> readMutations(Section section) {
        Map<Trait, MutationPlan> mutations = new EnumMap<>(Trait.class);
        for (Trait trait : Trait.values()) {
            if (trait != Trait.FLIGHT) {
                section.get(trait.key())
                        .ifPresent(
                                value -> mutations.put(trait, value.section(entry -> MutationPlan.read(trait, entry))));
            }
        }
        section.hintAtUnknownKeys("a variable or a policy's parameter goes under 'genes'");
        return mutations;
    }
}

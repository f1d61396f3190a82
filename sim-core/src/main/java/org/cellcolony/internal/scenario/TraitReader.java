package org.cellcolony.internal.scenario;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.rules.Trait;

/** Reads a {@code traits} section on top of the values that it inherits. */
public final class TraitReader {
    private TraitReader() {}

    public static Map<Trait, Double> defaults() {
        Map<Trait, Double> traits = new EnumMap<>(Trait.class);
        for (Trait trait : Trait.values()) {
            traits.put(trait, trait.defaultValue());
        }
        return traits;
    }

    static Map<Trait, Double> read(Section owner, Map<Trait, Double> inherited) {
        return owner.section("traits", section -> {
            Map<Trait, Double> traits = new EnumMap<>(inherited);
            traits.replaceAll((trait, value) -> section.number(trait.key(), rangeOf(trait), value));
            return Collections.unmodifiableMap(traits);
        });
    }

    public static Range rangeOf(Trait trait) {
        return new Range(trait.min(), trait.max(), trait.isWhole());
    }
}

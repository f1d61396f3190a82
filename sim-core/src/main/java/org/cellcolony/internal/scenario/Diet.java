package org.cellcolony.internal.scenario;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Value;
import org.cellcolony.internal.document.Words;
import org.jspecify.annotations.Nullable;

/**
 * What some cells live on. Worths are in meals.
 *
 * @param foods the worth of a unit of each kind that they eat; null for every kind, at 1
 * @param prey the worth of a kill, by each species or colony that they may attack; null for every enemy, at 0
 */
public record Diet(
        @Nullable Map<String, Double> foods, @Nullable Map<String, Double> prey) {
    static final Diet DEFAULT = new Diet(null, null);
    static final Range WORTH = Range.of(0, 1e6);

    static Diet read(Section owner, Declarations declared) {
        return new Diet(
                readWorths(owner, "diet", declared::unknownFoodKind),
                readWorths(
                        owner,
                        "prey",
                        name -> declared.inhabitants().contains(name)
                                ? Optional.empty()
                                : Optional.of(Words.unknown("species or colony", name, declared.inhabitants()))));
    }

    /** A list of names, each worth 1, will do too. */
    private static @Nullable Map<String, Double> readWorths(
            Section owner, String key, Function<String, Optional<String>> complaint) {
        Value table = owner.get(key).orElse(null);
        if (table == null) {
            return null;
        }
        Map<String, Double> worths = new TreeMap<>();
        if (table.node() instanceof Node.Scalar) {
            table.reject(
                    "expected a list of names, as in [a, b], or their worths, as in {a: 1, b: 2}; for none, write {}");
            return worths;
        }
        if (table.node() instanceof Node.Sequence) {
            table.list(entry -> {
                String name = entry.text("");
                complaint.apply(name).ifPresent(entry::reject);
                worths.put(name, 1.0);
                return name;
            });
            return worths;
        }
        return table.section(section -> {
            for (String name : section.names()) {
                worths.put(name, section.number(name, WORTH, 1));
                complaint.apply(name).ifPresent(problem -> section.reject(name, problem));
            }
            return worths;
        });
    }

    /** A table replaces the one below as a whole. */
    Diet under(Diet upper) {
        return new Diet(upper.foods == null ? foods : upper.foods, upper.prey == null ? prey : upper.prey);
    }

    /** 0 for a kind that they do not eat. */
    public double worthOf(String kind) {
        if (foods == null) {
            return 1;
        }
        Double worth = foods.get(kind);
        return worth == null ? 0 : worth;
    }

    /** A species that is listed goes before its colony. */
    public double worthOfKill(String colony, @Nullable String species) {
        if (prey == null) {
            return 0;
        }
        Double worth = prey.get(species != null && prey.containsKey(species) ? species : colony);
        return worth == null ? 0 : worth;
    }
}

package org.cellcolony.internal.scenario;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.KeyPath;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.terrain.TerrainGrid;

/**
 * The names that a scenario declares for its other parts to use.
 *
 * @param foodKinds {@link #PLAIN_FOOD} first
 * @param inhabitants the species and colonies, those that the schedule adds too
 */
public record Declarations(
        VariablePlans.Both variables, List<FieldPlan> fields, List<String> foodKinds, List<String> inhabitants) {
    /** The kind of a base that is given none. */
    public static final String PLAIN_FOOD = "plain";

    private static final int MOST_FOOD_KINDS = 64;

    static Declarations read(Section root, Blueprint.Arena arena, TerrainGrid terrain) {
        VariablePlans.Both variables = root.section("variables", VariablePlans.Both::read);
        return new Declarations(
                variables,
                FieldPlan.readAll(root, arena, terrain, variables),
                readFoodKinds(root),
                Stream.of("species", "colonies", "schedule")
                        .flatMap(key -> root.get(key).stream())
                        .flatMap(list -> list.node() instanceof Node.Sequence entries
                                ? entries.items().stream()
                                : Stream.empty())
                        .map(KeyPath::nameOf)
                        .filter(name -> !name.isEmpty())
                        .toList());
    }

    private static List<String> readFoodKinds(Section root) {
        Set<String> kinds = new LinkedHashSet<>();
        root.get("foodKinds")
                .ifPresent(list -> list.list(value -> {
                    String kind = value.text(PLAIN_FOOD);
                    VariablePlans.flawOfName(kind).ifPresent(value::reject);
                    if (!kinds.add(kind)) {
                        value.reject(Words.quote(kind) + " is listed twice");
                    }
                    return kind;
                }));
        kinds.remove(PLAIN_FOOD);
        ScenarioReader.checkLimit(root, "foodKinds", kinds.size(), "kinds", MOST_FOOD_KINDS);
        return Stream.concat(Stream.of(PLAIN_FOOD), kinds.stream()).toList();
    }

    Declarations with(VariablePlans.Both newVariables) {
        return new Declarations(newVariables, fields, foodKinds, inhabitants);
    }

    Declarations withColonies(Collection<String> added) {
        return new Declarations(
                variables,
                fields,
                foodKinds,
                Stream.concat(inhabitants.stream(), added.stream()).distinct().toList());
    }

    public List<String> fieldNames() {
        return fields.stream().map(FieldPlan::name).toList();
    }

    /** The place of a field, for a name that a user gave. It allocates nothing, since a policy asks for each cell. */
    public int requireField(String name) {
        for (int field = 0; field < fields.size(); field++) {
            if (fields.get(field).name().equals(name)) {
                return field;
            }
        }
        throw new InvalidInputException(unknownField(requireNonNull(name, "field")));
    }

    String unknownField(String name) {
        return Words.unknown("field", name, fieldNames()) + (fields.isEmpty() ? "; declare it under 'fields'" : "");
    }

    /** The complaint about a kind of food that is not declared. */
    Optional<String> unknownFoodKind(String kind) {
        return foodKinds.contains(kind)
                ? Optional.empty()
                : Optional.of(Words.unknown("kind of food", kind, foodKinds)
                        + (fieldNames().contains(kind)
                                ? " (a field goes under 'uptake')"
                                : " (kinds are declared under 'foodKinds')"));
    }
}

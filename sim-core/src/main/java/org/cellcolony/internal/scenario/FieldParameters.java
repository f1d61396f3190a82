package org.cellcolony.internal.scenario;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Value;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.PolicySpec;

/**
 * The parameters of a policy that are given as the names of fields. A policy takes only numbers, so each becomes the field's
 * place in the list, once there is a scenario to look it up in.
 *
 * @param fields by parameter
 */
public record FieldParameters(Map<String, String> fields) {
    public static final FieldParameters NONE = new FieldParameters(Map.of());

    /** Takes the entry that has the {@code parameters}. */
    static FieldParameters read(Section owner) {
        Map<String, String> fields = new TreeMap<>();
        if (owner.get("parameters").map(Value::node).orElse(null) instanceof Node.Mapping parameters) {
            parameters.entries().forEach((name, value) -> {
                if (PolicyCatalog.namesField(name, value)) {
                    fields.put(name, ((Node.Scalar) value).text());
                }
            });
        }
        return new FieldParameters(fields);
    }

    /** Also checks the places that the spec gives as numbers, unless the world has no fields for them to mean. */
    void check(PolicySpec spec, Declarations declared, EditCheck.Complaints complaints) {
        List<String> names = declared.fieldNames();
        fields.values().stream()
                .filter(field -> !names.contains(field))
                .forEach(field -> complaints.add("parameters", declared.unknownField(field)));
        spec.parameters().forEach((parameter, place) -> {
            if (parameter.equals("field")
                    && !names.isEmpty()
                    && !Range.whole(0, names.size() - 1).contains(place)) {
                complaints.add(
                        "parameters",
                        "there is no field " + Words.of(place) + "; give a name, or a place from 0 in " + names);
            }
        });
    }

    public PolicySpec addTo(PolicySpec spec, Declarations declared) {
        PolicySpec whole = spec;
        for (Map.Entry<String, String> field : fields.entrySet()) {
            whole = whole.with(field.getKey(), Math.max(0, declared.fieldNames().indexOf(field.getValue())));
        }
        return whole;
    }
}

package org.cellcolony.internal.scenario;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.KeyPath;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Value;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.Parameter;

/**
 * An entry of {@code rules}.
 *
 * @param name by default that of its class; its draws go by it
 * @param parameters as they were written, since only the rule knows which it takes
 */
public record RulePlan(String name, CodeReference code, Value parameters) {
    static RulePlan read(Section entry, Set<String> names) {
        CodeReference code = CodeReference.read(entry, "rule");
        String name = entry.text("name", KeyPath.classNameIn(code.source()));
        if (name.isBlank() && entry.isSoundSoFar()) {
            entry.reject("name", "the rule needs a name");
        } else if (!names.add(name) && entry.isSoundSoFar()) {
            entry.reject("name", "two rules are named " + Words.quote(name) + "; give each a 'name' of its own");
        }
        entry.section("parameters", PolicyCatalog::readAnyParameters);
        return new RulePlan(
                name, code, entry.get("parameters").orElse(new Value(Node.of(Map.of()), "parameters", new Problems())));
    }

    /** The value of each parameter that the rule declares, after checking those that are set. */
    public Map<String, Double> parametersFor(List<Parameter> declared) {
        return Problems.readOrThrow(parameters.node(), parameters.path(), section -> {
            if (declared.isEmpty() && !section.keys().isEmpty()) {
                throw section.fatal(
                        "the rule " + Words.quote(name) + " takes no parameters; declare them in its parameters()");
            }
            Map<String, Double> values = PolicyCatalog.readParameters(section, declared);
            declared.forEach(parameter -> values.putIfAbsent(parameter.name(), parameter.defaultValue()));
            return values;
        });
    }
}

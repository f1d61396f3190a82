package org.cellcolony;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.KeyPath;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.order.Script;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;

/** Keeps the names in a world's scenario true to the policies that play it. */
final class PolicyNames {
    private PolicyNames() {}

    /** How a scenario can name a policy. Empty for one that has no name, or whose name nothing provides. */
    static Optional<PolicySpec> specOf(Policy policy, PolicyCatalog catalog) {
        return policy.spec().filter(spec -> spec.namesCode() || catalog.knows(spec.name()));
    }

    /** Writes these policies, by colony, into a scenario's document. */
    static Node write(Node document, Map<String, PolicySpec> specs) {
        if (specs.isEmpty()) {
            return document;
        }
        List<Node> colonies = new ArrayList<>();
        for (Node colony : coloniesOf(document)) {
            PolicySpec spec = specs.get(KeyPath.nameOf(colony));
            colonies.add(
                    spec != null && colony instanceof Node.Mapping mapping
                            ? mapping.with("policy", Node.of(spec.name()))
                                    .with("parameters", Node.of(spec.parameters()))
                            : colony);
        }
        return KeyPath.set(document, "colonies", Node.of(colonies));
    }

    private static List<Node> coloniesOf(Node document) {
        return document instanceof Node.Mapping root && root.entries().get("colonies") instanceof Node.Sequence list
                ? list.items()
                : List.of();
    }

    /** The scenario, naming as many as it can of these policies, one for each colony. Those that edits chose are in the log. */
    static Scenario update(Scenario scenario, List<Policy> policies, Blueprint now) {
        Map<String, PolicySpec> changed = new LinkedHashMap<>();
        int index = 0;
        for (Map.Entry<String, PolicySpec> colony : scenario.policies().entrySet()) {
            boolean isEdited = now.colonies().get(index).hasEditedPolicy();
            specOf(policies.get(index++), scenario.catalog)
                    .filter(spec -> !isEdited)
                    .map(spec -> spec.withData(new byte[0]))
                    .filter(spec -> !spec.equals(colony.getValue()))
                    .ifPresent(spec -> changed.put(colony.getKey(), spec));
        }
        return changed.isEmpty() ? scenario : scenario.withPolicies(changed);
    }

    /** Those of the policies, one for each colony, that the scenario cannot name. */
    static List<Script.HandedIn> unnamed(Scenario scenario, List<Policy> policies, Blueprint now) {
        List<Script.HandedIn> unnamed = new ArrayList<>();
        int index = 0;
        for (Map.Entry<String, PolicySpec> colony : scenario.policies().entrySet()) {
            boolean isEdited = now.colonies().get(index).hasEditedPolicy();
            Policy policy = policies.get(index++);
            String named = colony.getValue().name();
            if (!isEdited
                    && specOf(policy, scenario.catalog).isEmpty()
                    && policy.spec().filter(spec -> spec.name().equals(named)).isEmpty()) {
                unnamed.add(new Script.HandedIn(colony.getKey(), named));
            }
        }
        return List.copyOf(unnamed);
    }
}

package org.cellcolony.verification.release;

import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.cellcolony.Scenario;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.policy.PolicyProvider;

/** The keys, words and names that a scenario file or a command line may use with the classes on the class path. */
final class ScenarioNames {
    /** The names in a path of the schema, without the schema's own words. */
    private static final Pattern KEY = Pattern.compile("(?:properties|definitions)\\.([^.]+)");

    private ScenarioNames() {}

    static Set<String> facts() {
        Set<String> facts = new TreeSet<>();
        Scenarios.names().forEach(name -> facts.add("scenario " + name));
        for (PolicyProvider provider : ServiceLoader.load(PolicyProvider.class)) {
            facts.add("policy " + provider.name());
            provider.parameters()
                    .forEach(parameter -> facts.add("policy " + provider.name() + ": " + parameter.name()));
        }
        JsonLeaves.of(Scenario.jsonSchema()).forEach((path, value) -> {
            String key =
                    KEY.matcher(path).results().map(found -> found.group(1)).collect(Collectors.joining("."));
            if (path.matches(".*\\.enum\\[\\d+]")) {
                facts.add("key " + key + " takes " + value.asString());
            } else if (path.contains("properties.")) {
                facts.add("key " + key);
            }
        });
        return facts;
    }
}

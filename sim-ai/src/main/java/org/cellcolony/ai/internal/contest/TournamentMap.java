package org.cellcolony.ai.internal.contest;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.WorldBuilder;
import org.cellcolony.ai.Policies;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;

/**
 * One of a tournament's scenarios.
 *
 * @param neutrals by colony, the policies that stand in for those that the scenario names
 */
public record TournamentMap(String name, Scenario scenario, Map<String, Entrant> neutrals) {
    /** Takes the handed-in policies of all maps, by colony. The files that the other neutral colonies play are read now. */
    public static TournamentMap of(String name, Scenario scenario, Map<String, Policy> handedIn) {
        Map<String, Policy> own = new TreeMap<>(handedIn);
        own.keySet().retainAll(scenario.policies().keySet());
        own.keySet().removeAll(scenario.contenders());
        Map<String, Entrant> neutrals = new TreeMap<>();
        own.forEach((colony, policy) -> neutrals.put(
                colony, Entrant.of(policy.spec().map(PolicySpec::name).orElse("the policy of " + colony), policy)));

        PolicyCatalog catalog = PolicyCatalog.load();
        List<String> withFiles = scenario.policies().entrySet().stream()
                .filter(colony -> catalog.needsBytes(colony.getValue().name()))
                .map(Map.Entry::getKey)
                .filter(colony ->
                        !own.containsKey(colony) && !scenario.contenders().contains(colony))
                .toList();
        if (!withFiles.isEmpty()) {
            Map<String, PolicySpec> whole = specsInPlay(scenario, own);
            for (String colony : withFiles) {
                PolicySpec spec = requireNonNull(whole.get(colony));
                neutrals.put(colony, Entrant.of(spec.name(), spec));
            }
        }
        return new TournamentMap(name, scenario, neutrals);
    }

    /** Only a world finds a scenario's files, and asks whether its code may run. */
    private static Map<String, PolicySpec> specsInPlay(Scenario scenario, Map<String, Policy> handedIn) {
        WorldBuilder builder = World.builder(scenario);
        scenario.contenders().forEach(side -> builder.policy(side, Policies.idle()));
        handedIn.forEach(builder::policy);
        try (World world = builder.build()) {
            return world.snapshot().policies();
        }
    }
}

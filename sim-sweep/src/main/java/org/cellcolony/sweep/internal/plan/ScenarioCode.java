package org.cellcolony.sweep.internal.plan;

import java.util.List;
import java.util.Map;
import org.cellcolony.Scenario;
import org.cellcolony.policy.PolicySpec;

/** The code that a scenario's rules, measures and schedule name. */
public final class ScenarioCode {
    private ScenarioCode() {}

    public static List<String> namesIn(Scenario scenario) {
        return scenario.files().stream()
                .filter(name -> PolicySpec.of(name).namesCode())
                .toList();
    }

    /** A scenario whose world starts alike, but runs no rule and needs no file for one. It is only for looking at. */
    public static Scenario without(Scenario scenario) {
        if (scenario.rules().isEmpty() && scenario.files().isEmpty()) {
            return scenario;
        }
        // One rule stays, since with none the schedule would be held to the walls that the world starts with.
        Scenario bare = scenario.with(
                        Map.of("rules", List.of(Map.of("name", "idle", "handedIn", true)), "measures", List.of()))
                .withRule("idle", tick -> {});
        return bare.files().isEmpty() ? bare : bare.with("schedule", List.of());
    }
}

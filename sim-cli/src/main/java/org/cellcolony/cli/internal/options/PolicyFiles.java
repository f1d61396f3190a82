package org.cellcolony.cli.internal.options;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.cellcolony.Scenario;
import org.cellcolony.ai.PolicyLoader;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;

/**
 * The files of code or weights that a scenario's colonies play. A path that was typed starts at the working folder, and
 * one in the scenario at the scenario's.
 */
public final class PolicyFiles {
    private record Player(String colony, PolicySpec spec, boolean isTyped, PolicyLoader loader, Path file) {}

    private final List<Player> players = new ArrayList<>();
    private final CodeOption code;

    /** Takes the policies that the command line gave, by colony. */
    public PolicyFiles(Scenario scenario, ScenarioArguments source, Map<String, String> typed, CodeOption code) {
        this.code = code;
        PolicyLoader here = PolicyLoader.allowingCode();
        PolicyLoader besideScenario = source.policyLoader();
        scenario.policies().forEach((colony, spec) -> {
            boolean isTyped = spec.name().equals(typed.get(colony));
            PolicyLoader loader = isTyped ? here : besideScenario;
            loader.file(spec.name()).ifPresent(file -> players.add(new Player(colony, spec, isTyped, loader, file)));
        });
    }

    public Map<String, Path> byColony() {
        Map<String, Path> files = new LinkedHashMap<>();
        players.forEach(player -> files.put(player.colony(), player.file()));
        return files;
    }

    /** By colony, the policies that a world cannot load for itself. */
    public Map<String, Policy> load() {
        Map<String, Policy> policies = new LinkedHashMap<>();
        for (Player player : players) {
            if (player.isTyped() || player.spec().namesCode()) {
                policies.put(player.colony(), makerOf(player).apply(player.spec()));
            }
        }
        return policies;
    }

    /** By colony, what makes its policy for any parameters. No file is read after this call. */
    public Map<String, Function<PolicySpec, Policy>> makers() {
        Map<String, Function<PolicySpec, Policy>> makers = new LinkedHashMap<>();
        players.forEach(player -> makers.put(player.colony(), makerOf(player)));
        return makers;
    }

    private Function<PolicySpec, Policy> makerOf(Player player) {
        if (!player.isTyped()) {
            code.check("scenario", player.colony(), player.spec());
        }
        return player.loader().maker(player.spec());
    }
}

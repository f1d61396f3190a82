package org.cellcolony.cli.internal.options;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.cellcolony.Scenario;
import org.cellcolony.ai.PolicyLoader;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;

/**
 * The code and the files of weights that a scenario's colonies play. A path that was typed starts at the working folder, and
 * one in the scenario at the scenario's.
 */
public final class PolicyFiles {
    private record Player(String colony, PolicySpec spec, boolean isTyped, PolicyLoader loader) {}

    private final List<Player> players = new ArrayList<>();
    private final CodeOption code;

    /** Takes the policies that the command line gave, by colony. */
    public PolicyFiles(
            Scenario scenario,
            ScenarioArguments source,
            Map<String, String> typed,
            CodeOption code,
            PolicyLoader here) {
        this.code = code;
        PolicyLoader besideScenario = source.besideScenario(here);
        scenario.policies().forEach((colony, spec) -> {
            boolean isTyped = spec.name().equals(typed.get(colony));
            PolicyLoader loader = isTyped ? here : besideScenario;
            if (spec.namesCode() || loader.file(spec.name()).isPresent()) {
                players.add(new Player(colony, spec, isTyped, loader));
            }
        });
    }

    public Map<String, Path> byColony() {
        Map<String, Path> files = new LinkedHashMap<>();
        players.forEach(player ->
                player.loader().file(player.spec().name()).ifPresent(file -> files.put(player.colony(), file)));
        return files;
    }

    /** By colony, the policies that a world cannot load for itself. The problems of all come at once. */
    public Map<String, Policy> load() {
        Map<String, Policy> policies = new LinkedHashMap<>();
        Set<String> problems = new LinkedHashSet<>();
        for (Player player : players) {
            try {
                if (player.isTyped() || player.spec().namesCode()) {
                    policies.put(player.colony(), makerOf(player).apply(player.spec()));
                }
            } catch (InvalidInputException e) {
                if (players.size() == 1) {
                    throw e; // With its cause, for --verbose.
                }
                problems.addAll(e.problems());
            }
        }
        if (!problems.isEmpty()) {
            throw new InvalidInputException(List.copyOf(problems));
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

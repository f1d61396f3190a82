package org.cellcolony.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.cellcolony.Scenario;
import org.cellcolony.Snapshot;
import org.cellcolony.cli.internal.PolicyCode;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.scenario.PolicyCatalog;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import picocli.CommandLine.Option;

/** The flags that say who plays, and which code may run. */
final class PolicyOptions {
    @Option(
            names = "--policy",
            paramLabel = "COLONY=POLICY",
            description =
                    "Give a colony another policy: classic, idle, random, forager, raider, guardian, conqueror,"
                            + " champion, a trained .json or .onnx file, a .java file, or lib.jar:com.acme.Hunter. May be repeated.")
    List<String> assignments = new ArrayList<>();

    @Option(
            names = "--allow-code",
            description = "Run the code that a scenario or snapshot names. Only for files that you trust.")
    boolean allowCode;

    /** The policy that the command line gives each colony, by colony. */
    Map<String, String> chosen(Set<String> colonies) {
        Map<String, String> chosen = new LinkedHashMap<>();
        for (String assignment : assignments) {
            Map.Entry<String, String> pair = Arguments.pair("--policy", "COLONY=POLICY", assignment);
            if (!colonies.contains(pair.getKey())) {
                throw new InvalidInputException("--policy: there is no colony " + Words.quote(pair.getKey()) + "; "
                        + Words.suggest(pair.getKey(), colonies));
            }
            chosen.put(pair.getKey(), pair.getValue().strip());
        }
        return chosen;
    }

    /** Loads the code that a scenario's colonies play, by colony. Paths inside a file start at its folder. */
    Map<String, Policy> loadCode(Scenario scenario, Optional<Path> file) {
        Map<String, String> chosen = chosen(scenario.policies().keySet());
        Map<String, Policy> loaded = new HashMap<>();
        scenario.policies().forEach((colony, spec) -> {
            if (!PolicyCatalog.namesCode(spec.name())) {
                PolicyCatalog fromHere = PolicyCatalog.load();
                if (spec.name().equals(chosen.get(colony)) && fromHere.namesData(spec.name())) {
                    loaded.put(colony, fromHere.create(spec));
                }
                return;
            }
            if (spec.name().equals(chosen.get(colony))) {
                loaded.put(colony, PolicyCode.fromFile(spec, Path.of("")));
            } else {
                checkAllowed("scenario", colony, spec);
                loaded.put(
                        colony,
                        PolicyCode.fromFile(spec, file.map(Path::getParent).orElse(Path.of(""))));
            }
        });
        return loaded;
    }

    /** Makes the policies that a snapshot cannot make for itself, and those that the command line replaces. */
    Map<String, Policy> forRestore(Snapshot snapshot) {
        Map<String, Policy> policies = new HashMap<>();
        chosen(snapshot.scenario().policies().keySet())
                .forEach((colony, name) -> policies.put(colony, PolicyCode.typed(name)));
        snapshot.policies().forEach((colony, spec) -> {
            if (!policies.containsKey(colony) && PolicyCatalog.namesCode(spec.name())) {
                checkAllowed("snapshot", colony, spec);
                policies.put(colony, PolicyCode.fromData(spec));
            }
        });
        return policies;
    }

    private void checkAllowed(String holder, String colony, PolicySpec spec) {
        if (!allowCode) {
            throw new InvalidInputException(
                    "the " + holder + " gives colony " + Words.quote(colony) + " the code " + Words.quote(spec.name())
                            + "; add --allow-code if you trust it, or choose a policy with --policy");
        }
    }
}

package org.cellcolony.cli.internal.options;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cellcolony.Scenario;
import org.cellcolony.Snapshot;
import org.cellcolony.ai.PolicyLoader;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.Policy;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say who plays, and which code may run. */
public final class PolicyOptions {
    @Option(
            names = "--policy",
            paramLabel = "COLONY=POLICY",
            description =
                    "Give a colony another policy: classic, idle, random, forager, raider, guardian, conqueror, chemotaxis, trail,"
                            + " champion, generalist, a trained .json or .onnx file, a .java file or a folder of them,"
                            + " lib.jar:com.acme.Hunter, or exec:COMMAND. May be repeated.")
    List<String> assignments = new ArrayList<>();

    @Mixin
    CodeOption code = new CodeOption();

    /** The policy that the command line gives each colony, by colony. */
    Map<String, String> chosen(Scenario scenario) {
        Set<String> colonies = scenario.policies().keySet();
        Map<String, String> chosen = new LinkedHashMap<>();
        for (String assignment : assignments) {
            Map.Entry<String, String> pair = Arguments.pair("--policy", "COLONY=POLICY", assignment);
            if (!colonies.contains(pair.getKey())) {
                throw new InvalidInputException("--policy: " + Words.unknown("colony", pair.getKey(), colonies));
            }
            chosen.put(
                    pair.getKey(),
                    PolicyCatalog.load().completeName(pair.getValue().strip()));
        }
        return chosen;
    }

    /** The snapshot with the code of its rules, measures and schedule ready to run. */
    public Snapshot withCode(Snapshot snapshot, PolicyLoader loader) {
        return code.allow(snapshot, loader);
    }

    /** Makes the policies that a snapshot cannot make for itself, and those that the command line replaces. */
    public Map<String, Policy> forRestore(Snapshot snapshot, PolicyLoader loader) {
        Map<String, Policy> policies = new HashMap<>();
        chosen(snapshot.scenario()).forEach((colony, name) -> policies.put(colony, loader.load(name)));
        snapshot.policies().forEach((colony, spec) -> {
            if (!policies.containsKey(colony) && spec.namesCode()) {
                code.check("snapshot", colony, spec);
                if (spec.data().length == 0) {
                    throw new InvalidInputException("the snapshot names the code " + Words.quote(spec.name())
                            + " but does not hold it; choose a policy for colony " + Words.quote(colony)
                            + " with --policy");
                }
                policies.put(colony, loader.load(spec));
            }
        });
        return policies;
    }
}

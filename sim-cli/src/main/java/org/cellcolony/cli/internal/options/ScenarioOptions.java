package org.cellcolony.cli.internal.options;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.cellcolony.OrderLog;
import org.cellcolony.Scenario;
import org.cellcolony.ai.PolicyLoader;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Origin;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A scenario with its seed and its players, for the commands that let the user choose those too. */
public final class ScenarioOptions {

    @Mixin
    ScenarioArguments source = new ScenarioArguments();

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The seed, in place of the scenario's. All 64 bits count.")
    @Nullable
    String seed;

    @Mixin
    PolicyOptions policies = new PolicyOptions();

    /** An order log brings its own seed and length, which the flags override in turn. */
    public Scenario load(Optional<OrderLog> log) {
        return load(log, PolicyLoader.allowingCode());
    }

    /** Takes the loader whose limits hold for the policies that the scenario names. */
    public Scenario load(Optional<OrderLog> log, PolicyLoader loader) {
        return policies.code.allow(loadWithoutCode(log), loader);
    }

    /** Another scenario, with the same changes of values and the same permission for code. Its players are its own. */
    public Scenario loadOther(String name, PolicyLoader loader) {
        return policies.code.load(source.withName(name), loader);
    }

    /** As {@link #load(Optional)}, for a command that can do without the rules and measures. */
    public Scenario loadWithoutCode(Optional<OrderLog> log) {
        Scenario scenario = source.unchanged();
        Map<String, Node> changes = new LinkedHashMap<>();
        log.ifPresent(recorded -> {
            recorded.seed().ifPresent(recordedSeed -> changes.put("seed", Node.of(recordedSeed)));
            recorded.ticks()
                    .ifPresent(ticks -> changes.put("stop.seconds", Node.of((double) ticks * scenario.tickSeconds())));
        });
        typedPolicies(scenario).forEach((colony, policy) -> {
            changes.put("colonies." + colony + ".policy", Node.of(policy).at(new Origin("--policy", 0)));
            changes.put("colonies." + colony + ".parameters", Node.of(Map.of()));
        });
        return source.changed(scenario, changes, seed);
    }

    public String name() {
        return source.name();
    }

    public Optional<Path> file() {
        return source.file();
    }

    /** Where a file lies that the scenario names, unless the name is not that of a file. */
    public Optional<Path> fileNamed(String name) {
        return source.policyLoader().file(name);
    }

    public boolean allowsCode() {
        return policies.code.isAllowed();
    }

    /** The policy that the command line gives each colony, by colony. */
    public Map<String, String> typedPolicies(Scenario scenario) {
        return policies.chosen(scenario);
    }

    public PolicyFiles policyFiles(Scenario scenario) {
        return policyFiles(scenario, PolicyLoader.allowingCode());
    }

    public PolicyFiles policyFiles(Scenario scenario, PolicyLoader loader) {
        return new PolicyFiles(scenario, source, typedPolicies(scenario), policies.code, loader);
    }
}

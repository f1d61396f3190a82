package org.cellcolony.cli.internal.run;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.cellcolony.OrderLog;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.WorldBuilder;
import org.cellcolony.ai.PolicyLoader;
import org.cellcolony.cli.internal.options.LimitOptions;
import org.cellcolony.cli.internal.options.ScenarioOptions;
import org.cellcolony.cli.internal.output.Outputs;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.policy.Policy;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "run",
        description = "Run a scenario and report how it ended.",
        footer = {
            "",
            "Examples:",
            "  colony run classic --seed 7 --set traits.speed=90",
            "  colony run duel --policy red=raider --replay duel.html",
            "  colony run my-world.yaml --json --stats stats.csv --save end.snapshot"
        })
public final class RunCommand implements Callable<Integer> {
    @Mixin
    ScenarioOptions source = new ScenarioOptions();

    @Option(names = "--orders", paramLabel = "FILE", description = "Carry out the orders and edits of an order log.")
    @Nullable
    String orders;

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Mixin
    ThreadsOption threads = new ThreadsOption();

    @Mixin
    RunOptions options = new RunOptions();

    @Override
    public Integer call() {
        try (Outputs outputs = new Outputs()) {
            return run(outputs);
        }
    }

    private int run(Outputs outputs) {
        Optional<Path> ordersFile = Optional.ofNullable(orders).map(InputFiles::path);
        Optional<OrderLog> log = ordersFile.map(OrderLog::load);
        PolicyLoader loader = limits.loader();
        Scenario scenario = source.load(log, loader);
        WorldBuilder builder = World.builder(scenario).seed(scenario.seed()).threads(threads.count());
        Map<String, Policy> policies =
                new HashMap<>(source.policyFiles(scenario, loader).load());
        // A built-in name is handed in too, since a log that lacks a policy takes no default from the scenario.
        source.typedPolicies(scenario)
                .forEach((colony, name) -> policies.computeIfAbsent(colony, absent -> loader.load(name)));
        policies.forEach(builder::policy);
        log.ifPresent(builder::replay);
        try (World world = builder.build()) {
            options.printWarnings(world);
            log.ifPresent(options::warnOfOlderRules);
            int code = options.run(world, source.name(), outputs);
            log.ifPresent(recorded -> options.warnIfDiverged(world, recorded));
            return code;
        }
    }
}

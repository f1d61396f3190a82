package org.cellcolony.cli.internal.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.cellcolony.OrderLog;
import org.cellcolony.Snapshot;
import org.cellcolony.World;
import org.cellcolony.ai.PolicyLoader;
import org.cellcolony.cli.internal.options.Arguments;
import org.cellcolony.cli.internal.options.LimitOptions;
import org.cellcolony.cli.internal.options.PolicyOptions;
import org.cellcolony.cli.internal.output.Outputs;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Value;
import org.cellcolony.internal.document.Words;
import org.cellcolony.rules.StopWhen;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "resume",
        description = "Go on from a snapshot, exactly as the unbroken run would have.",
        footer = {
            "",
            "Example:",
            "  colony run classic --seconds 60 --save half.snapshot",
            "  colony resume half.snapshot --seconds 200"
        })
public final class ResumeCommand implements Callable<Integer> {
    @Parameters(paramLabel = "SNAPSHOT", description = "A file from --save.")
    String file = "";

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description =
                    "Stop at this time, counted from the world's time zero. By default, when the saved run would have.")
    @Nullable
    String seconds;

    @Option(names = "--set", paramLabel = "KEY=VALUE", description = "Change stop.when or stop.seconds.")
    List<String> settings = new ArrayList<>();

    @Option(
            names = "--orders",
            paramLabel = "FILE",
            description = "Carry out the orders of an order log that are still to come.")
    @Nullable
    String orders;

    @Mixin
    PolicyOptions policies = new PolicyOptions();

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Mixin
    ThreadsOption threads = new ThreadsOption();

    @Mixin
    RunOptions options = new RunOptions();

    @Override
    public Integer call() {
        try (Outputs outputs = new Outputs()) {
            return resume(outputs);
        }
    }

    private int resume(Outputs outputs) {
        Path path = InputFiles.path(file);
        PolicyLoader loader = limits.loader();
        Snapshot snapshot = policies.withCode(Snapshot.load(path), loader);
        for (String setting : settings) {
            snapshot = change(snapshot, "--set", Arguments.pair("--set", "KEY=VALUE", setting));
        }
        if (seconds != null) {
            snapshot = change(snapshot, "--seconds", Map.entry("stop.seconds", seconds));
        }
        try (World world = snapshot.restore(policies.forRestore(snapshot, loader), threads.count())) {
            checkTimeLeft(world);
            if (snapshot.rulesVersion() < World.rulesVersion()) {
                options.warn(file + " is from older rules, and goes on under rules version " + World.rulesVersion()
                        + ", so it may end differently from an unbroken run");
            }
            Optional<OrderLog> log =
                    Optional.ofNullable(orders).map(InputFiles::path).map(OrderLog::load);
            log.ifPresent(world::replay);
            log.ifPresent(options::warnOfOlderRules);
            int code = options.resume(world, path, outputs);
            log.ifPresent(recorded -> options.warnIfDiverged(world, recorded));
            return code;
        }
    }

    private static Snapshot change(Snapshot snapshot, String flag, Map.Entry<String, String> setting) {
        Problems problems = new Problems();
        Value value = new Value(Arguments.value(flag, setting.getValue()), setting.getKey(), problems);
        Snapshot changed = switch (setting.getKey()) {
            case "stop.seconds" -> snapshot.stopAfter(value.number(Range.SECONDS, 0));
            case "stop.when" -> snapshot.stopWhen(value.choice(StopWhen.NEVER));
            default -> {
                value.reject("a world that is under way can change only stop.when and stop.seconds");
                yield snapshot;
            }
        };
        problems.throwIfAny();
        return changed;
    }

    private void checkTimeLeft(World world) {
        double end = world.scenario().stopSeconds();
        if (end < world.seconds() - world.tickSeconds() / 2) {
            throw new InvalidInputException(
                    file + ": the world is at " + Words.of(world.seconds()) + " s, past the end at " + Words.of(end)
                            + " s; give a later --seconds, which counts from time zero");
        }
    }
}

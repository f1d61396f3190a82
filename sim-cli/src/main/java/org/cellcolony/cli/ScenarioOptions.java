package org.cellcolony.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cellcolony.OrderLog;
import org.cellcolony.Scenario;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Origin;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.snapshot.SnapshotFile;
import org.cellcolony.sweep.internal.PlanReader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that pick a scenario and change its values. */
final class ScenarioOptions {
    @Parameters(
            index = "0",
            paramLabel = "SCENARIO",
            description =
                    "A YAML or JSON file, or a built-in name: classic, duel, maze, siege, evolution, meadow, or meadow:SIDE.")
    String name = "";

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The seed, in place of the scenario's. All 64 bits count.")
    @Nullable
    String seed;

    @Option(names = "--seconds", paramLabel = "S", description = "Stop after this much simulated time at the latest.")
    @Nullable
    String seconds;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Change a value of the scenario, such as traits.speed=90, world.physics=rigid or"
                    + " colonies.red.traits.attackPower=12. May be repeated.")
    List<String> settings = new ArrayList<>();

    @Mixin
    PolicyOptions policies = new PolicyOptions();

    /** An order log brings its own seed and length, which the flags override in turn. */
    Scenario load(Optional<OrderLog> log) {
        Scenario scenario = builtIn().orElseGet(this::fromFile);
        Map<String, Node> changes = new LinkedHashMap<>();
        log.ifPresent(recorded -> {
            recorded.seed().ifPresent(recordedSeed -> changes.put("seed", Node.of(recordedSeed)));
            recorded.ticks()
                    .ifPresent(ticks -> changes.put("stop.seconds", Node.of((double) ticks * scenario.tickSeconds())));
        });
        policies.chosen(scenario.policies().keySet()).forEach((colony, policy) -> {
            changes.put("colonies." + colony + ".policy", Node.of(policy).at(new Origin("--policy", 0)));
            changes.put("colonies." + colony + ".parameters", Node.of(Map.of()));
        });
        for (String setting : settings) {
            Map.Entry<String, String> pair = Arguments.pair("--set", "KEY=VALUE", setting);
            change(changes, pair.getKey(), Arguments.value("--set", pair.getValue()));
        }
        if (seed != null) {
            change(changes, "seed", Arguments.value("--seed", seed));
        }
        if (seconds != null) {
            change(changes, "stop.seconds", Arguments.value("--seconds", seconds));
        }
        return changes.isEmpty() ? scenario : scenario.with(changes);
    }

    /** The file that the scenario comes from, if it is not built in. */
    Optional<Path> file() {
        return builtIn().isPresent() ? Optional.empty() : Optional.of(InputFiles.path(name));
    }

    /** A later change applies after every earlier one, also after one of the same key. */
    private static void change(Map<String, Node> changes, String key, Node value) {
        changes.remove(key);
        changes.put(key, value);
    }

    /** A built-in name means the same in every folder. A file of that name is reached as ./name. */
    private Optional<Scenario> builtIn() {
        return Scenarios.find(name);
    }

    private Scenario fromFile() {
        Path file = InputFiles.path(name);
        if (Files.notExists(file) && name.matches("[\\w:-]+")) {
            throw new InvalidInputException(
                    name + ": no such file or built-in scenario; " + Words.suggest(name, Scenarios.names()));
        }
        if (isSnapshot(file)) {
            throw new InvalidInputException(name + ": this is a snapshot, not a scenario; use 'colony resume'");
        }
        try {
            return Scenario.load(file);
        } catch (InvalidInputException e) {
            throw isPlan(file)
                    ? new InvalidInputException(name + ": this is a plan, not a scenario; use 'colony sweep'", e)
                    : e;
        }
    }

    /** A pipe is left unread. */
    static boolean isPlan(Path file) {
        return Files.isRegularFile(file) && !isSnapshot(file) && PlanReader.isPlan(DocumentParser.read(file));
    }

    /** Goes by the first bytes. A pipe is left unread, and a file that cannot be read is left for its reader to report. */
    static boolean isSnapshot(Path file) {
        try (InputStream in = Files.isRegularFile(file) ? Files.newInputStream(file) : InputStream.nullInputStream()) {
            return SnapshotFile.hasSignature(in.readNBytes(Long.BYTES));
        } catch (IOException unreadable) {
            return false;
        }
    }
}

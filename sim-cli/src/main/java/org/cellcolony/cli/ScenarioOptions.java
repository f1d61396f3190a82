package org.cellcolony.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cellcolony.Scenario;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that pick a scenario and change its values. */
final class ScenarioOptions {
    @Parameters(
            index = "0",
            paramLabel = "SCENARIO",
            description = "A YAML or JSON file, or a built-in name: classic, meadow, or meadow:SIDE.")
    String source = "";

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

    Scenario load() {
        Map<String, Node> changes = new LinkedHashMap<>();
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
        Scenario scenario = builtIn().orElseGet(this::fromFile);
        return changes.isEmpty() ? scenario : scenario.with(changes);
    }

    /** The file that the scenario comes from, if it is not built in. */
    Optional<Path> file() {
        return builtIn().isPresent() ? Optional.empty() : Optional.of(Arguments.path(source));
    }

    /** A later change applies after every earlier one, also after one of the same key. */
    private static void change(Map<String, Node> changes, String key, Node value) {
        changes.remove(key);
        changes.put(key, value);
    }

    /** A built-in name means the same in every folder. A file of that name is reached as ./name. */
    private Optional<Scenario> builtIn() {
        return Scenarios.find(source);
    }

    private Scenario fromFile() {
        Path file = Arguments.path(source);
        if (Files.notExists(file) && source.matches("[\\w:-]+")) {
            throw new InvalidInputException(
                    source + ": no such file or built-in scenario; " + Words.suggest(source, Scenarios.names()));
        }
        return Scenario.load(file);
    }
}

package org.cellcolony.cli.internal.options;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cellcolony.Scenario;
import org.cellcolony.Snapshot;
import org.cellcolony.ai.PolicyLoader;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.FileUses;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.UnbarredRows;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.plan.PlanReader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that pick a scenario and change its values, for every command that takes one. */
public final class ScenarioArguments {
    @Parameters(
            index = "0",
            paramLabel = "SCENARIO",
            description =
                    "A YAML or JSON file, or a built-in name: classic, duel, maze, siege, evolution, meadow, meadow:SIDE, or level:SEED.")
    String name = "";

    @Option(names = "--seconds", paramLabel = "S", description = "Stop after this much simulated time at the latest.")
    @Nullable
    String seconds;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Change a value of the scenario, such as traits.speed=90, world.physics=rigid or"
                    + " colonies.red.traits.attackPower=12. May be repeated.")
    List<String> settings = new ArrayList<>();

    /** By colony, the policy files that the scenario's own file names. Filled as that is read. */
    private final Map<String, Path> storedPolicyFiles = new LinkedHashMap<>();

    /** Another scenario with the same changes. */
    public ScenarioArguments withName(String otherName) {
        ScenarioArguments other = new ScenarioArguments();
        other.name = otherName;
        other.seconds = seconds;
        other.settings = settings;
        return other;
    }

    /** As it was typed. */
    public String name() {
        return name;
    }

    /** The file that the scenario comes from, if it is not built in. */
    public Optional<Path> file() {
        return builtIn().isPresent() ? Optional.empty() : Optional.of(InputFiles.path(name));
    }

    public Scenario load() {
        return changed(unchanged(), Map.of(), null);
    }

    Scenario unchanged() {
        Scenario scenario = builtIn().orElseGet(this::fromFile);
        // They are inputs even where a flag replaces them, since the scenario would be broken without them.
        PolicyLoader loader = policyLoader();
        scenario.policies()
                .forEach((colony, spec) ->
                        loader.file(spec.name()).ifPresent(file -> storedPolicyFiles.put(colony, file)));
        storedPolicyFiles.values().forEach(FileUses::noteRead);
        scenario.files().forEach(name -> loader.file(name).ifPresent(FileUses::noteRead));
        return scenario;
    }

    /** The file that the loaded scenario named as a colony's policy, before any flag changed that. */
    public Optional<Path> storedPolicyFile(String colony) {
        return Optional.ofNullable(storedPolicyFiles.get(colony));
    }

    /** Its paths start at the scenario's folder. */
    PolicyLoader policyLoader() {
        return besideScenario(PolicyLoader.allowingCode());
    }

    PolicyLoader besideScenario(PolicyLoader here) {
        return file().map(Path::getParent).map(here::withFolder).orElse(here);
    }

    /** These arguments and the text of {@code --seed} override the earlier changes. */
    Scenario changed(Scenario scenario, Map<String, Node> earlier, @Nullable String seed) {
        Map<String, Node> changes = new LinkedHashMap<>(earlier);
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
        if (Snapshot.isSnapshot(file)) {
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
    public static boolean isPlan(Path file) {
        return Files.isRegularFile(file) && !Snapshot.isSnapshot(file) && PlanReader.isPlan(UnbarredRows.read(file));
    }
}

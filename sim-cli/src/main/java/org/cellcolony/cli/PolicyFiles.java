package org.cellcolony.cli;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.cellcolony.Scenario;
import org.cellcolony.cli.internal.PolicyCode;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.scenario.PolicyCatalog;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;

/** The files of code or weights that a scenario's colonies play. */
final class PolicyFiles {
    private final Scenario scenario;
    private final ScenarioOptions source;

    /** By colony, the folder at which the path of its policy starts. */
    private final Map<String, Path> folders = new LinkedHashMap<>();

    PolicyFiles(Scenario scenario, ScenarioOptions source) {
        this.scenario = scenario;
        this.source = source;
        PolicyCatalog catalog = PolicyCatalog.load();
        Map<String, String> typed = source.policies.chosen(scenario.policies().keySet());
        Path scenarioFolder = source.file().map(Path::getParent).orElse(Path.of(""));
        scenario.policies().forEach((colony, spec) -> {
            if (PolicyCatalog.namesCode(spec.name()) || catalog.namesData(spec.name())) {
                folders.put(colony, spec.name().equals(typed.get(colony)) ? Path.of("") : scenarioFolder);
            }
        });
    }

    Stream<Path> paths() {
        return folders.keySet().stream().map(this::pathOf);
    }

    /** By colony, what makes its policy for any parameters. No file is read after this call. */
    Map<String, Function<PolicySpec, Policy>> makers() {
        Map<String, Policy> permitted = source.policies.loadCode(scenario, source.file());
        Map<String, Function<PolicySpec, Policy>> makers = new LinkedHashMap<>();
        folders.forEach((colony, folder) -> {
            PolicySpec spec = specOf(colony);
            if (PolicyCatalog.namesCode(spec.name())) {
                makers.put(
                        colony,
                        PolicyCode.load(
                                requireNonNull(permitted.get(colony)).spec().orElseThrow()));
            } else {
                byte[] weights = InputFiles.readBytes(pathOf(colony));
                PolicyCatalog catalog = PolicyCatalog.load();
                Map<PolicySpec, Policy> made = new HashMap<>();
                makers.put(
                        colony, wanted -> made.computeIfAbsent(wanted, key -> catalog.create(key.withData(weights))));
            }
        });
        return makers;
    }

    /** A copy whose relative paths start at the folder of the file that it will be written to. */
    Scenario seenFrom(Path file, Scenario tuned) {
        Map<String, Node> names = new LinkedHashMap<>();
        folders.keySet().forEach(colony -> {
            String name = specOf(colony).name();
            if (!PolicyCode.fileOf(name, Path.of("")).isAbsolute()) {
                Path from = realFolderOf(file);
                Path policy =
                        realFolderOf(pathOf(colony)).resolve(pathOf(colony).getFileName());
                Path path = Objects.equals(from.getRoot(), policy.getRoot()) ? from.relativize(policy) : policy;
                String className = name.matches("(?is).+\\.jar:[^/]*") ? name.substring(name.lastIndexOf(':')) : "";
                names.put(
                        "colonies." + colony + ".policy",
                        Node.of(path.toString().replace(File.separatorChar, '/') + className));
            }
        });
        return tuned.with(names);
    }

    private PolicySpec specOf(String colony) {
        return requireNonNull(scenario.policies().get(colony));
    }

    private Path pathOf(String colony) {
        return PolicyCode.fileOf(specOf(colony).name(), requireNonNull(folders.get(colony)));
    }

    /** Links are followed, because ".." leads out of the real folder. */
    private static Path realFolderOf(Path file) {
        try {
            return requireNonNull(file.toAbsolutePath().getParent()).toRealPath();
        } catch (IOException e) {
            throw new UncheckedIOException(file + ": " + InputFiles.reason(e), e);
        }
    }
}

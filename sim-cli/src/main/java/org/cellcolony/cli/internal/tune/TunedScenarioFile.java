package org.cellcolony.cli.internal.tune;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.cellcolony.Scenario;
import org.cellcolony.ai.PolicyLoader;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.TextOutput;

/** Writes a tuned scenario so that its relative paths start at the folder that it is written to. */
final class TunedScenarioFile {
    private TunedScenarioFile() {}

    /** Takes the files that its colonies play, by colony. */
    static void write(Scenario tuned, Map<String, Path> policyFiles, Path file) {
        Map<String, Node> names = new LinkedHashMap<>();
        policyFiles.forEach((colony, policyFile) -> {
            String name = requireNonNull(tuned.policies().get(colony)).name();
            if (!PolicyLoader.withoutCode().file(name).orElseThrow().isAbsolute()) {
                String className = name.matches("(?is).+\\.jar:[^/]*") ? name.substring(name.lastIndexOf(':')) : "";
                names.put("colonies." + colony + ".policy", Node.of(seenFrom(file, policyFile) + className));
            }
        });
        Scenario moved = tuned.with(names);
        boolean isJson = file.toString().toLowerCase(Locale.ROOT).endsWith(".json");
        TextOutput.writeWhole(file, isJson ? moved.toJson() : moved.toYaml());
    }

    private static String seenFrom(Path file, Path policyFile) {
        Path from = realFolderOf(file);
        Path policy = realFolderOf(policyFile).resolve(policyFile.getFileName());
        Path path = Objects.equals(from.getRoot(), policy.getRoot()) ? from.relativize(policy) : policy;
        return path.toString().replace(File.separatorChar, '/');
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

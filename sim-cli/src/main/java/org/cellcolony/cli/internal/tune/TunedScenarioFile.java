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
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.cellcolony.Scenario;
import org.cellcolony.internal.catalog.CodeKeys;
import org.cellcolony.internal.catalog.NamedFiles;
import org.cellcolony.internal.catalog.SourceFolder;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.TextOutput;

/** Writes a tuned scenario so that its relative paths start at the folder that it is written to. */
final class TunedScenarioFile {
    private TunedScenarioFile() {}

    /** Takes the files that its colonies play, by colony, and where the files lie that its other keys name. */
    static void write(
            Scenario tuned, Map<String, Path> policyFiles, Function<String, Optional<Path>> otherFiles, Path file) {
        Map<String, Node> names = new LinkedHashMap<>();
        BiConsumer<Map.Entry<String, String>, Path> rename = (key, target) -> {
            String path = NamedFiles.pathOf(key.getValue());
            if (!Path.of(path).isAbsolute()) {
                names.put(
                        key.getKey(),
                        Node.of(seenFrom(file, target)
                                + (SourceFolder.isNamedBy(path)
                                        ? "/"
                                        : key.getValue().substring(path.length()))));
            }
        };
        policyFiles.forEach((colony, policyFile) -> rename.accept(
                Map.entry(
                        "colonies." + colony + ".policy",
                        requireNonNull(tuned.policies().get(colony)).name()),
                policyFile));
        for (Map.Entry<String, String> key :
                CodeKeys.in(DocumentParser.parse(tuned.toJson(), "scenario")).entrySet()) {
            if (tuned.files().contains(key.getValue())) {
                otherFiles.apply(key.getValue()).ifPresent(target -> rename.accept(key, target));
            }
        }
        // Read anew, so that no loader looks for the code under its new names in the old folder.
        Scenario moved = (tuned.files().isEmpty() ? tuned : Scenario.parse(tuned.toJson())).with(names);
        boolean isJson = file.toString().toLowerCase(Locale.ROOT).endsWith(".json");
        TextOutput.writeWhole(file, isJson ? moved.toJson() : moved.toYaml());
    }

    private static String seenFrom(Path file, Path policyFile) {
        Path from = realFolderOf(file);
        Path policy = realFolderOf(policyFile).resolve(policyFile.getFileName());
        Path path = Objects.equals(from.getRoot(), policy.getRoot()) ? from.relativize(policy) : policy;
        return (path.toString().isEmpty() ? "." : path.toString()).replace(File.separatorChar, '/');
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

package org.cellcolony.sweep.internal.storage;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.cellcolony.World;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.LibraryVersion;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Words;

/** manifest.json: all that decides the results of a batch. A folder takes results only from a batch with the same. */
public interface Manifest {
    /** {@code sweep} or {@code tournament}. */
    String kind();

    Node toNode();

    /** Each difference from a stored manifest of the same kind that keeps the batch from going on, by name. */
    List<String> changesFrom(Node stored);

    /** The names that this batch writes in its folder, beyond those that any may. */
    default List<String> furtherResults() {
        return List.of();
    }

    /** Refuses a file that is of another batch. */
    default void checkContinues(Path file) {
        Node stored = DocumentParser.parse(InputFiles.readLongText(file), file.toString());
        Set<String> keys = stored instanceof Node.Mapping root ? root.entries().keySet() : Set.of();
        String storedKind = keys.contains("tournament") ? "tournament" : keys.contains("plan") ? "sweep" : kind();
        if (!storedKind.equals(kind())) {
            throw new InvalidInputException(file + ": this folder holds a " + storedKind + "; choose another folder");
        }
        int mostListed = 10;
        List<String> changes = changesFrom(stored);
        if (!changes.isEmpty()) {
            String heading =
                    file + ": this folder holds another " + kind() + "; undo the change, or choose another folder";
            throw new InvalidInputException(
                    Stream.concat(Stream.of(heading), changes.stream().limit(mostListed))
                            .toList());
        }
    }

    static Draft versions() {
        Draft versions = new Draft();
        versions.set("colony", LibraryVersion.text());
        versions.set("rules", World.rulesVersion());
        return versions;
    }

    /** Takes a stored manifest's {@link #versions}. */
    static Section checkRules(Section versions) {
        versions.ignoreKeys(key -> true);
        double rules = versions.requireNumber("rules", Range.whole(1, Integer.MAX_VALUE), 1);
        if (rules > World.rulesVersion()) {
            throw versions.fatal(
                    "the folder's runs were done under " + Words.newerVersion("rules", rules, World.rulesVersion()));
        }
        return versions;
    }
}

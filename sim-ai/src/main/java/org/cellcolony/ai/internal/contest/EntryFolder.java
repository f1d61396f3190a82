package org.cellcolony.ai.internal.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cellcolony.ai.internal.code.PolicyCode;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.BotCommand;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.catalog.SourceFolder;
import org.cellcolony.internal.document.InputFiles;

/**
 * A folder in which each source, jar, trained file and folder of sources is an entry.
 *
 * @param leftOut the names of all else in it, but for hidden files
 */
public record EntryFolder(List<Entrant> entrants, List<String> leftOut) {
    /** By the text alone, since the source may not compile. */
    private static final Pattern DECLARES_POLICY =
            Pattern.compile("\\bimplements\\b[^{;]*\\b(Policy|BatchPolicy|PolicyProvider)\\b");

    /** In the order of their names, which are their labels. */
    public static EntryFolder read(Path folder) {
        List<Entrant> entrants = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        for (Path item : itemsIn(folder)) {
            String label = String.valueOf(item.getFileName());
            try {
                nameOf(item)
                        .ifPresentOrElse(
                                name -> entrants.add(Entrant.named(label, name, folder)), () -> leftOut.add(label));
            } catch (InvalidInputException e) {
                entrants.add(Entrant.unreadable(label, e, folder));
            }
        }
        if (entrants.isEmpty()) {
            throw new InvalidInputException(
                    folder
                            + ": the folder has no entry; put a .java file, a folder of them, a jar or a trained policy into it");
        }
        return new EntryFolder(entrants, leftOut);
    }

    /** Whether a typed name is that of a folder of entries. A folder is one bot if it has a source of its own name, or one policy and nothing else that plays. */
    public static boolean isNamedBy(String name) {
        if (!SourceFolder.isNamedBy(PolicyCatalog.load().completeName(name))
                || !Files.isDirectory(InputFiles.path(name))) {
            return false;
        }
        try {
            return !isOneBot(InputFiles.path(name));
        } catch (InvalidInputException unreadable) {
            return true; // As a folder of entries, it says which of them is at fault.
        }
    }

    private static boolean isOneBot(Path folder) {
        List<Path> sources = SourceFolder.filesIn(folder);
        String ownName = folder.toAbsolutePath().normalize().getFileName() + ".java";
        if (sources.stream()
                .anyMatch(source -> String.valueOf(source.getFileName()).equalsIgnoreCase(ownName))) {
            return true;
        }
        return sources.stream().filter(EntryFolder::declaresPolicy).count() == 1
                && itemsIn(folder).stream().noneMatch(EntryFolder::isJarOrTrained);
    }

    private static boolean declaresPolicy(Path source) {
        return DECLARES_POLICY
                .matcher(new String(InputFiles.readBytes(source), UTF_8).replace("\0", ""))
                .find();
    }

    private static List<Path> itemsIn(Path folder) {
        try (Stream<Path> items = Files.list(folder)) {
            return items.filter(item -> !SourceFolder.isHidden(requireNonNull(item.getFileName())))
                    .sorted(Comparator.comparing(Path::toString))
                    .toList();
        } catch (IOException e) {
            throw InputFiles.unreadable(folder, e);
        }
    }

    private static Optional<String> nameOf(Path item) {
        String name = String.valueOf(item.getFileName());
        // A file's name must never be taken for a command.
        String path = BotCommand.isNamedBy(name) ? "./" + name : name;
        if (Files.isDirectory(item)) {
            return Optional.of(path + "/")
                    .filter(unused -> !SourceFolder.filesIn(item).isEmpty());
        }
        if (hasEnding(item, ".jar")) {
            List<String> policies = PolicyCode.policiesInJar(InputFiles.readBytes(item));
            return Optional.of(policies.size() == 1 ? path + ":" + policies.get(0) : path);
        }
        return Optional.of(path).filter(unused -> hasEnding(item, ".java") || isJarOrTrained(item));
    }

    /** The manifest is that of a tournament whose results are in the same folder. */
    private static boolean isJarOrTrained(Path item) {
        return hasEnding(item, ".jar")
                || (Files.isRegularFile(item)
                        && !item.endsWith("manifest.json")
                        && PolicyCatalog.load().namesData(item.toString()));
    }

    private static boolean hasEnding(Path item, String ending) {
        return Files.isRegularFile(item)
                && item.toString().toLowerCase(Locale.ROOT).endsWith(ending);
    }
}

package org.cellcolony.internal.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Words;

/** The {@code .java} files of a folder as the bytes of one file, so that snapshots, sweeps and Spark hold them as any other code. */
public final class SourceFolder {
    private static final int FORMAT = 1;

    /** Keeps a mistaken path, such as the home folder, from being read whole. */
    private static final int MOST_FILES = 1000;

    /** A project's tests need libraries that are not at hand. */
    private static final Pattern TEST_IMPORT = Pattern.compile("(?m)^\\s*import\\s+(static\\s+)?org\\.junit\\.");

    private SourceFolder() {}

    public static boolean isNamedBy(String name) {
        return (name.endsWith("/") || name.endsWith("\\")) && !BotCommand.isNamedBy(name);
    }

    /** Whether a name is one that editors, archivers and version control leave behind. */
    public static boolean isHidden(Path name) {
        return name.toString().startsWith(".") || name.toString().equals("__MACOSX");
    }

    /** At any depth, in the order of their paths. */
    public static List<Path> filesIn(Path folder) {
        if (Files.isRegularFile(folder)) {
            throw new InvalidInputException(folder + ": this is a file, not a folder; leave out the closing slash");
        }
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> sources = files.filter(file -> isSource(folder.relativize(file)) && Files.isRegularFile(file))
                    .limit(MOST_FILES + 1)
                    .sorted()
                    .toList();
            if (sources.size() > MOST_FILES) {
                throw new InvalidInputException(folder + ": the folder has over " + Words.grouped(MOST_FILES)
                        + " .java files; give the code as a jar");
            }
            return sources;
        } catch (IOException e) {
            throw InputFiles.unreadable(folder, e);
        } catch (UncheckedIOException e) {
            throw InputFiles.unreadable(folder, requireNonNull(e.getCause()));
        }
    }

    private static boolean isSource(Path inner) {
        return inner.toString().toLowerCase(Locale.ROOT).endsWith(".java")
                && !inner.endsWith("module-info.java")
                && IntStream.range(0, inner.getNameCount())
                        .mapToObj(inner::getName)
                        .noneMatch(SourceFolder::isHidden);
    }

    static byte[] pack(Path folder) {
        Map<String, String> sources = new TreeMap<>();
        for (Path file : filesIn(folder)) {
            sources.put(folder.relativize(file).toString().replace(File.separatorChar, '/'), InputFiles.readText(file));
        }
        sources.entrySet()
                .removeIf(source -> source.getKey().startsWith("src/test/")
                        || TEST_IMPORT.matcher(source.getValue()).find());
        if (sources.isEmpty()) {
            throw new InvalidInputException(folder + ": the folder has no .java file");
        }
        Draft packed = new Draft();
        packed.set("format", FORMAT);
        sources.forEach((path, text) -> packed.add("sources", List.of(path, text)));
        return DocumentWriter.toCompactJson(packed.toNode()).getBytes(UTF_8);
    }

    /** The text of each file, by its path within the folder. */
    public static Map<String, String> unpack(byte[] packed, String name) {
        return Problems.readOrThrow(DocumentParser.parseJson(packed, name), "", section -> {
            section.checkFormat(FORMAT);
            Map<String, String> sources = new TreeMap<>();
            section.require("sources").stream()
                    .flatMap(list -> list.list(pair -> pair.list(text -> text.text(""))).stream())
                    .filter(pair -> pair.size() == 2)
                    .forEach(pair -> sources.put(pair.get(0), pair.get(1)));
            return sources;
        });
    }
}

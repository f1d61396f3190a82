package org.cellcolony.internal.catalog;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cellcolony.internal.document.InputFiles;
import org.jspecify.annotations.Nullable;

/**
 * Finds the files that a scenario names, and runs those that are code if a loader was given. Immutable.
 *
 * @param folder where a path starts
 * @param held by name, the bytes that stand for a file, which is then not read
 */
public record NamedFiles(
        Path folder, Map<String, byte[]> held, @Nullable Loader loader) {
    public static final NamedFiles HERE = new NamedFiles(Path.of(""), Map.of(), null);

    private static final Pattern JAR = Pattern.compile("(?is)(?!exec:)(.+\\.jar)(?::(.*))?");

    /** Makes a new object of the one class in some code that implements a type. */
    public interface Loader {
        Object load(String name, byte[] code, Class<?> type);
    }

    /** The part of a name that is a path: all of it, or what comes before the class in a jar. */
    public static String pathOf(String name) {
        Matcher jar = JAR.matcher(name);
        return jar.matches() ? jar.group(1) : name;
    }

    /** For the name of a jar, the class in it, which may be empty text. */
    public static Optional<String> classInJar(String name) {
        Matcher jar = JAR.matcher(name);
        return jar.matches() ? Optional.of(Objects.requireNonNullElse(jar.group(2), "")) : Optional.empty();
    }

    public NamedFiles holding(String name, byte[] bytes) {
        if (Arrays.equals(held.get(name), bytes)) {
            return this;
        }
        Map<String, byte[]> all = new TreeMap<>(held);
        all.put(name, bytes);
        return new NamedFiles(folder, Collections.unmodifiableMap(all), loader);
    }

    public NamedFiles with(Loader newLoader) {
        return new NamedFiles(folder, held, newLoader);
    }

    public byte[] bytesOf(String name) {
        byte[] bytes = held.get(name);
        return bytes != null ? bytes : read(name);
    }

    /** The bytes that stand for a name: those of its file, its folder of sources or its command. */
    private byte[] read(String name) {
        if (BotCommand.isNamedBy(name)) {
            return BotCommand.pack(name, folder);
        }
        Path path = folder.resolve(InputFiles.path(pathOf(name)));
        if (OnnxFile.isNamedBy(name)) {
            return OnnxFile.read(path);
        }
        return SourceFolder.isNamedBy(name) ? SourceFolder.pack(path) : InputFiles.readNonEmpty(path);
    }

    /** For a word that need not be a valid path. */
    static File mayBeFile(Path folder, String word) {
        return new File(word).isAbsolute()
                ? new File(word)
                : new File(folder.toAbsolutePath().toFile(), word);
    }

    public boolean runsCode() {
        return loader != null;
    }

    /** Only if it {@link #runsCode}. */
    public Object instantiate(String name, byte[] code, Class<?> type) {
        return requireNonNull(loader).load(name, code, type);
    }
}

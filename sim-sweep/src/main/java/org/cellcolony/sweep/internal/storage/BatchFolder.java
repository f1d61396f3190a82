package org.cellcolony.sweep.internal.storage;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.TemporaryFile;
import org.cellcolony.internal.document.TextOutput;

/** The folder of one sweep or tournament, which nobody else can open until it is closed. */
public final class BatchFolder implements AutoCloseable {
    private static final String MANIFEST = "manifest.json";
    static final String JOURNAL = "journal";
    public static final String SENSITIVITY = "sensitivity.csv";
    private static final String LOCK = ".lock";
    private static final String INDEX = ".index";
    private static final List<String> RESULTS =
            List.of(JOURNAL, "runs.csv", "games.csv", "summary.csv", "series.csv", "report.html");

    /** The temporary files of release 0.1.0, which have no lock of their own. */
    private static final String OLD_TEMPORARY = ".colony-????????-????-????-????-????????????.tmp";

    /** A process loses a file's lock when it closes any handle of the file, so this JVM must not open one twice. */
    private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final Path identity;
    private final FileChannel lock;

    private BatchFolder(Path path, Path identity, FileChannel lock) {
        this.path = path;
        this.identity = identity;
        this.lock = lock;
    }

    /** The files that a batch may write in a folder. */
    public static List<Path> files(Path path) {
        return Stream.concat(Stream.of(MANIFEST, LOCK, INDEX, SENSITIVITY), RESULTS.stream())
                .map(path::resolve)
                .toList();
    }

    /** Makes the folder if it is missing. */
    public static BatchFolder open(Path path, String kind) {
        try {
            if (Files.exists(path) && !Files.isDirectory(path)) {
                throw new InvalidInputException(path + ": this is a file, and a " + kind + " needs a folder");
            }
            Path identity = Files.createDirectories(path.toAbsolutePath()).toRealPath();
            if (!OPEN.add(identity)) {
                throw inUse(path);
            }
            try {
                return new BatchFolder(path, identity, lock(path));
            } catch (IOException | RuntimeException e) {
                OPEN.remove(identity);
                throw e;
            }
        } catch (IOException e) {
            throw new InvalidInputException(path + ": cannot be written: " + InputFiles.reason(e), e);
        }
    }

    private static FileChannel lock(Path path) throws IOException {
        FileChannel file = FileChannel.open(path.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (file.tryLock() == null) {
            file.close();
            throw inUse(path);
        }
        return file;
    }

    private static InvalidInputException inUse(Path path) {
        return new InvalidInputException(path
                + ": another sweep is running in this folder, or a tournament; wait for it, or choose another folder");
    }

    /** Returns whether the folder holds this batch, and refuses one that holds anything it would mix with. */
    public static boolean holds(Path path, Manifest manifest) {
        if (Files.exists(path.resolve(MANIFEST))) {
            manifest.checkContinues(path.resolve(MANIFEST));
            return true;
        }
        for (String name : Stream.concat(RESULTS.stream(), manifest.furtherResults().stream())
                .toList()) {
            if (Files.exists(path.resolve(name))) {
                throw new InvalidInputException(path.resolve(name) + ": there is no " + MANIFEST
                        + " beside it to say what made it; move it away, or choose another folder");
            }
        }
        return false;
    }

    /** Makes this the folder of the batch, and clears away what a killed one left half written. */
    public void claim(Manifest manifest) throws IOException {
        holds(path, manifest);
        TemporaryFile.removeAbandoned(path);
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(path, OLD_TEMPORARY)) {
            for (Path draft : drafts) {
                Files.deleteIfExists(draft);
            }
        }
        TextOutput.writeWhole(path.resolve(MANIFEST), DocumentWriter.toJson(manifest.toNode()));
    }

    public Path journal() {
        return path.resolve(JOURNAL);
    }

    Path kept() {
        return path.resolve(KeptFolder.NAME);
    }

    Path index() {
        return path.resolve(INDEX);
    }

    /** The file appears whole or not at all. */
    public void write(String name, Consumer<TextOutput> content) {
        TextOutput.writeWhole(path.resolve(name), content);
    }

    @Override
    public void close() throws IOException {
        try {
            lock.close();
        } finally {
            OPEN.remove(identity);
        }
    }
}

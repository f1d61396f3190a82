package org.cellcolony.internal.document;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.cellcolony.error.InvalidInputException;

/**
 * The files that one command reads and writes. It keeps every output off the inputs and off the other outputs.
 *
 * <p>Until it is closed, each file that its thread opens through {@link InputFiles} counts as an input. So no command has
 * to know which files a scenario, a plan or a map leads to.
 */
public final class FileUses implements AutoCloseable {
    /** Empty outside a command, so the library keeps nothing for a host. */
    private static final ThreadLocal<FileUses> OF_THREAD = new ThreadLocal<>();

    /** Each file's use, in the words of an error. */
    private final Map<Path, String> uses = new LinkedHashMap<>();

    private FileUses() {}

    public static FileUses watchThisThread() {
        FileUses watching = new FileUses();
        OF_THREAD.set(watching);
        return watching;
    }

    /** Counts a file as an input of this thread's command, if there is one. */
    public static void noteRead(Path file) {
        FileUses watching = OF_THREAD.get();
        if (watching != null) {
            watching.addInput(file);
        }
    }

    public void addInput(Path file) {
        uses.putIfAbsent(file, "an input of this run (" + file + ")");
    }

    /** Lets an output replace this input. */
    public void removeInput(Path file) {
        uses.remove(file);
    }

    /**
     * Takes the flag that leads to the file. A device or a pipe holds nothing to lose, and may be named twice.
     *
     * @throws InvalidInputException if the file has another use
     */
    public void addOutput(String flag, Path file) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            return;
        }
        uses.forEach((other, use) -> {
            if (isSameFile(file, other)) {
                throw new InvalidInputException(flag + " " + file + ": this is also " + use + "; choose another name");
            }
        });
        uses.put(file, "the file of " + flag);
    }

    /** Through links of both kinds and any spelling. The file need not exist yet. */
    public static boolean isSameFile(Path a, Path b) {
        try {
            if (Files.exists(a) && Files.exists(b)) {
                return Files.isSameFile(a, b);
            }
            return OutputFile.destination(a).equals(OutputFile.destination(b));
        } catch (IOException leadsNowhere) {
            return false;
        }
    }

    @Override
    public void close() {
        OF_THREAD.remove();
    }
}

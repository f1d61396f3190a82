package org.cellcolony.cli.internal.output;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.FileUses;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.OutputFile;
import org.cellcolony.internal.document.TextOutput;
import org.jspecify.annotations.Nullable;

/**
 * The files that one command writes. Make it before the command reads anything: no output may be a file that was read
 * since then. All are opened before the work starts, so that a bad path costs none, and no other command gets one of
 * them until this is closed.
 */
public final class Outputs implements AutoCloseable {
    private static final int WAIT_MILLIS = 20;
    private static final int MOST_WAITS = 50;

    private final FileUses uses = FileUses.watchThisThread();
    private final List<TextOutput> opened = new ArrayList<>();

    /** The jars of the class path, which may hold a user's policies, are inputs too. */
    public Outputs() {
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(File::new)
                .filter(File::isFile)
                .forEach(jar -> uses.addInput(jar.toPath()));
    }

    /** For the inputs that have not been read yet, and the outputs that are written elsewhere. */
    public FileUses uses() {
        return uses;
    }

    /** Takes the files in the folder of {@code --out}, which a rerun only reads. */
    public void addFolder(List<Path> files, boolean isWritten) {
        for (Path file : files) {
            if (isWritten) {
                uses.addOutput("--out", file);
            } else {
                uses.addInput(file);
            }
        }
    }

    /** Opens the file that a flag names, if it was given. */
    public Optional<TextOutput> open(String flag, @Nullable String name) {
        if (name == null) {
            return Optional.empty();
        }
        Path path = InputFiles.path(name);
        uses.addOutput(flag, path);
        try {
            OutputFile file = OutputFile.create(path);
            TextOutput output = new TextOutput(path, file);
            opened.add(output);
            // For a Ctrl-C that ends the command before it can close this.
            file.temporaryFile().ifPresent(temporary -> temporary.toFile().deleteOnExit());
            if (!becomesOnlyWriter(file)) {
                throw new InvalidInputException(flag + " " + name
                        + ": another command is writing this file; wait for it, or choose another name");
            }
            return Optional.of(output);
        } catch (IOException e) {
            throw new InvalidInputException(flag + " " + name + ": cannot be written: " + InputFiles.reason(e), e);
        }
    }

    /** Two commands that start together see each other. The one whose temporary file sorts first waits for the other to go. */
    private static boolean becomesOnlyWriter(OutputFile file) {
        List<Path> others = file.otherWriters();
        for (int waits = 0; !others.isEmpty(); waits++) {
            if (waits == MOST_WAITS
                    || Collections.min(others).compareTo(file.temporaryFile().orElseThrow()) < 0) {
                return false;
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(WAIT_MILLIS));
            others = file.otherWriters();
        }
        return true;
    }

    /** Checks and holds a file that will be written later, perhaps more than once. */
    public Optional<Path> reserve(String flag, @Nullable String name) {
        open(flag, name);
        return Optional.ofNullable(name).map(InputFiles::path);
    }

    @Override
    public void close() {
        uses.close();
        opened.forEach(TextOutput::close);
    }
}

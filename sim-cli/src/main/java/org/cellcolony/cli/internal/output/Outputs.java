package org.cellcolony.cli.internal.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.OutputFile;
import org.cellcolony.internal.document.TextOutput;
import org.jspecify.annotations.Nullable;

/** The files of one run. All are opened before it starts, so that a bad path costs no work. */
public final class Outputs implements AutoCloseable {
    private final Map<Path, String> uses = new HashMap<>();
    private final List<TextOutput> opened = new ArrayList<>();

    public Outputs(List<Path> inputs) {
        inputs.forEach(input -> uses.put(identity(input), "an input of this run"));
    }

    /** Opens the file that a flag names, if it was given. */
    public Optional<TextOutput> open(String flag, @Nullable String name) {
        if (name == null) {
            return Optional.empty();
        }
        Path path = InputFiles.path(name);
        boolean isDevice = Files.exists(path) && !Files.isRegularFile(path);
        String otherUse = isDevice ? null : uses.put(identity(path), "the file of " + flag);
        if (otherUse != null) {
            throw new InvalidInputException(flag + " " + name + ": this is also " + otherUse + "; choose another name");
        }
        try {
            TextOutput output = new TextOutput(path, OutputFile.create(path));
            opened.add(output);
            return Optional.of(output);
        } catch (IOException e) {
            throw new InvalidInputException(flag + " " + name + ": cannot be written: " + InputFiles.reason(e), e);
        }
    }

    /** Checks a file that will be written later, perhaps more than once. */
    public Optional<Path> reserve(String flag, @Nullable String name) {
        open(flag, name).ifPresent(TextOutput::close);
        return Optional.ofNullable(name).map(InputFiles::path);
    }

    public static boolean isSameFile(Path a, Path b) {
        return identity(a).equals(identity(b));
    }

    private static Path identity(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException doesNotExist) {
            return path.toAbsolutePath().normalize();
        }
    }

    @Override
    public void close() {
        opened.forEach(TextOutput::close);
    }
}

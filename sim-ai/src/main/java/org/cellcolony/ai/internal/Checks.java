package org.cellcolony.ai.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import org.cellcolony.Scenario;
import org.cellcolony.error.InvalidInputException;

/** Checks what a program hands in. */
public final class Checks {
    private static final int MOST_THREADS = 1024;

    private Checks() {}

    public static int within(String name, int value, int min, int max) {
        if (value < min || value > max) {
            throw new InvalidInputException(String.format(
                    Locale.ROOT, "%s: %d is not allowed; give a whole number from %,d to %,d", name, value, min, max));
        }
        return value;
    }

    public static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            String reason = e instanceof NoSuchFileException ? "no such file or folder" : e.toString();
            throw new InvalidInputException(file + ": cannot be read: " + reason, e);
        }
    }

    public static int threads(int count) {
        return within("threads", count, 1, MOST_THREADS);
    }

    public static String colony(Scenario scenario, String name) {
        Set<String> colonies = scenario.policies().keySet();
        if (!colonies.contains(name)) {
            throw new InvalidInputException(
                    "there is no colony '" + name + "'; choose from " + String.join(", ", colonies));
        }
        return name;
    }
}

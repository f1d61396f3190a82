package org.cellcolony.ai.internal.code;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Private copies of policies' jars, so that a jar rebuilt in mid-run changes nothing. A copy outlives its process after
 * a kill, and on Windows, which deletes no open file. So its name holds the process's id, and a later one removes it.
 */
final class JarCopies {
    private static final String PREFIX = "colony-policy-";
    private static final Pattern NAME = Pattern.compile(PREFIX + "(\\d{1,18})-\\d+\\.jar");

    /** How far the start of a process and the date of its file may disagree. */
    private static final Duration CLOCK_SLACK = Duration.ofMinutes(1);

    private JarCopies() {}

    /** The copy lives as long as the JVM. */
    static URL copyOf(byte[] jar) throws IOException {
        Path copy = Files.createTempFile(PREFIX + ProcessHandle.current().pid() + "-", ".jar");
        copy.toFile().deleteOnExit();
        removeAbandoned(copy.resolveSibling(".").toFile());
        Files.write(copy, jar);
        // A class loader would take a damaged jar for an empty one.
        new JarFile(copy.toFile()).close();
        return copy.toUri().toURL();
    }

    private static void removeAbandoned(File folder) {
        for (File copy : Objects.requireNonNullElse(folder.listFiles(JarCopies::isAbandoned), new File[0])) {
            copy.delete(); // Fails for another user's, which is left to them.
        }
    }

    /** Ids are used again, in a container at every start, so a process that is younger than the file is not its owner. */
    private static boolean isAbandoned(File file) {
        Matcher name = NAME.matcher(file.getName());
        if (!name.matches()) {
            return false;
        }
        Instant latestStart = Instant.ofEpochMilli(file.lastModified()).plus(CLOCK_SLACK);
        return ProcessHandle.of(Long.parseLong(name.group(1)))
                .filter(process ->
                        process.info().startInstant().orElse(Instant.MIN).isBefore(latestStart))
                .isEmpty();
    }
}

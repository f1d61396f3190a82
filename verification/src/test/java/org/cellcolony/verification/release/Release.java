package org.cellcolony.verification.release;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;

/** What scripts/record-release.sh kept of one release. */
record Release(Path folder) {
    /** The oldest comes first. */
    static List<Release> all() throws IOException {
        try (Stream<Path> folders = Files.list(Path.of("releases"))) {
            return folders.map(Release::new)
                    .sorted(Comparator.comparing(Release::version, Arrays::compare))
                    .toList();
        }
    }

    private int[] version() {
        return Stream.of(toString().split("\\.", -1))
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    Path apiJar() {
        return folder.resolve("api.jar");
    }

    Path flags() {
        return folder.resolve("flags.txt");
    }

    Path scenarioNames() {
        return folder.resolve("scenario-names.txt");
    }

    Path outputKeys() {
        return folder.resolve("output-keys.txt");
    }

    /** A file or folder that the release wrote, as a user would have it. */
    Path stored(String name) {
        return folder.resolve("stored").resolve(name);
    }

    Path expectations() {
        return folder.resolve("expected.properties");
    }

    /** What the release itself got from its stored files. Only what follows from them may have been corrected since. */
    String expected(String key) throws IOException {
        Properties values = new Properties();
        values.load(new StringReader(Files.readString(expectations())));
        Path corrections = corrected("expected.properties");
        if (key.startsWith("later.") && Files.exists(corrections)) {
            values.load(new StringReader(Files.readString(corrections)));
        }
        return requireNonNull(values.getProperty(key), key);
    }

    /** Has what today's rules make of the release's files, where that differs. */
    Path corrected(String name) {
        return Path.of("corrected", toString(), name);
    }

    @Override
    public String toString() {
        return folder.getFileName().toString();
    }
}

package org.cellcolony.spark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The test's side of the policy in {@code study/Gated.java}. */
record Gate(Path folder) {
    static Gate in(Path parent) throws IOException {
        return new Gate(Files.createTempDirectory(parent, "gate"));
    }

    String option() {
        return "-Dgate=" + folder;
    }

    /** The ids of the processes that wait in mid-run. */
    List<Long> held() throws IOException {
        return files(".held").stream()
                .map(file -> Long.valueOf(file.getName().replace(".held", "")))
                .toList();
    }

    long runsStarted() throws IOException {
        return files(".starts").stream().mapToLong(File::length).sum();
    }

    Gate open() throws IOException {
        Files.createFile(folder.resolve("open"));
        return this;
    }

    private List<File> files(String ending) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(Path::toFile)
                    .filter(file -> file.getName().endsWith(ending))
                    .toList();
        }
    }
}

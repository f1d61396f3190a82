package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A command whose heap stays full ends by itself, and says why. */
class OutOfMemoryIT {
    private static final String POLICY = "import org.cellcolony.policy.*; public class %s implements Policy {"
            + " static Object[] kept; public void decide(Perception cell, Intention next) { while (true) %s } }";
    private static final String KEEP_MORE = "kept = new Object[] {kept};";

    @TempDir
    Path folder;

    /** Hoard leaves no memory for a report. Churn lets no error out, so the collector runs without end. Huge cannot be made. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "run duel --policy red=Hoard.java --save old",
                "train duel --colony red --against Hoard.java --out a.json --threads 2 --curve old",
                "run duel --policy red=Churn.java --save old",
                "tournament duel Churn.java idle --threads 1",
                "run duel --policy red=Huge.java --save old"
            })
    void itEndsWithCodeOne(String line) throws Exception {
        Files.writeString(folder.resolve("Hoard.java"), POLICY.formatted("Hoard", KEEP_MORE));
        Files.writeString(
                folder.resolve("Churn.java"),
                POLICY.formatted("Churn", "try { " + KEEP_MORE + " } catch (OutOfMemoryError full) {}"));
        Files.writeString(
                folder.resolve("Huge.java"),
                POLICY.formatted("Huge", "{} } long[] table = new long[1 << 28]; void unused() {"));
        Files.writeString(folder.resolve("old"), "mine");
        Stream<String> jvm = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx32m",
                "-jar",
                Path.of("target/colony.jar").toAbsolutePath().toString());

        Process process = new ProcessBuilder(
                        Stream.concat(jvm, Stream.of(line.split(" ", -1))).toList())
                .directory(folder.toFile())
                .start();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES))
                    .as("it ends at all")
                    .isTrue();
            Result.of(process).assertFails(1, "colony: out of memory");
            assertThat(folder.resolve("old")).hasContent("mine");
        } finally {
            process.destroyForcibly();
        }
    }
}

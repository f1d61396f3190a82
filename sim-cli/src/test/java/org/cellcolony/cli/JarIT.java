package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.cellcolony.Snapshot;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the packaged jar, far from the checkout, and the launcher. */
class JarIT {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    @TempDir
    Path folder;

    @BeforeEach
    void copyTheJar() throws IOException {
        Files.copy(Path.of("target/colony.jar"), folder.resolve("colony.jar"));
    }

    /** Starts a shell line in which "colony" runs the copied jar. */
    private Process start(String line) throws IOException {
        String define = "colony() { exec '" + JAVA + "' $OPTIONS -jar colony.jar \"$@\"; }; ";
        return new ProcessBuilder("sh", "-c", define + line)
                .directory(folder.toFile())
                .start();
    }

    @Test
    void theJarGivesTheSameBytesInATurkishLocale() throws Exception {
        Result result = Result.of(
                start("OPTIONS=-Duser.language=tr; colony run CLASSIC --set world.physics=RIGID --seconds 9 --json"));
        assertThat(result.out())
                .isEqualTo(Result.colony("run", "classic", "--set", "world.physics=rigid", "--seconds", 9, "--json")
                        .out());
        assertThat(Result.of(start("colony --version")).out()).matches("colony \\d+\\.\\d+\\.\\d+\\R");
    }

    @Test
    void theLauncherWorksThroughALinkOnAnAccentedPathInThePlainLocale() throws Exception {
        Files.createSymbolicLink(folder.resolve("link"), Path.of("../colony").toRealPath());
        Result result = Result.of(
                start(
                        "export LC_ALL=C; f=$(printf 'caf\\303\\251 1.yaml'); ./link show classic > \"$f\" && ./link run \"$f\" --json; rm \"$f\""));
        assertThat(result.hash())
                .isEqualTo(Result.colony("run", "classic", "--json").hash());
    }

    @Test
    void aFailedWriteLeavesTheOldFileWhole() throws Exception {
        Files.writeString(folder.resolve("cells.csv"), "old");
        Result.of(start("ulimit -f 100; colony run meadow:20 --seconds 0 --cells cells.csv"))
                .assertFails(1, "cells.csv: cannot be written");
        assertThat(folder.resolve("cells.csv")).hasContent("old");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("colony.jar", "cells.csv");
    }

    @Test
    void runningOutOfMemorySaysWhatToDo() throws Exception {
        Result.of(start("OPTIONS=-Xmx32m; colony run meadow:320")).assertFails(1, "out of memory", "JAVA_OPTS");
    }

    @Test
    void ctrlCLeavesASnapshotThatResumesAndNoHalfWrittenFile() throws Exception {
        Files.writeString(folder.resolve("Loud.java"), """
        import org.cellcolony.policy.*;
        public class Loud implements Policy {
            public void decide(Perception cell, Intention next) {
                if (cell.tick() == 20) System.out.println("running");
            }
        }""");
        Process run = start(
                "colony run duel --policy red=Loud.java --set stop.when=never --seconds 1e9 --save a.snapshot --cells c.csv");
        assertThat(run.getErrorStream().read())
                .as("what a policy prints goes to standard error")
                .isEqualTo('r');
        // The JVM answers SIGTERM as it does Ctrl-C, which a test that runs in the background could not send.
        run.toHandle().destroy();
        assertThat(Result.of(run).err()).contains("go on with: colony resume a.snapshot");
        assertThat(Snapshot.load(folder.resolve("a.snapshot")).tick()).isGreaterThanOrEqualTo(20);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("colony.jar", "Loud.java", "a.snapshot");
    }

    @Test
    void aTerminalGetsAProgressBar() throws Exception {
        assumeTrue(
                Result.of(start("script --version")).out().contains("util-linux"),
                "needs util-linux's script, for a terminal");
        String command = "'" + JAVA + "' -jar colony.jar run meadow --seconds 20 --json > result.json";
        assertThat(Result.of(start("script -qec \"" + command + "\" /dev/null < /dev/null"))
                        .out())
                .containsPattern("\\d+% .* \\d+/20 s")
                .contains(" cells");
        assertThat(Files.readString(folder.resolve("result.json"))).startsWith("{");
    }
}

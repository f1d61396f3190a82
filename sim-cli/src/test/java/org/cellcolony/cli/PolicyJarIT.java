package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays a policy from a jar, in JVMs with a temporary folder of their own. */
class PolicyJarIT {
    private static final Path COLONY = Path.of("target/colony.jar").toAbsolutePath();

    @TempDir
    Path folder;

    @TempDir
    Path temporary;

    /** The policy waits for the end of its standard input, which comes at the latest when this JVM ends. */
    @BeforeEach
    void packTheJar() throws IOException {
        Path source = Files.writeString(folder.resolve("Waiter.java"), """
                import org.cellcolony.policy.*;
                public class Waiter implements Policy {
                    public void decide(Perception cell, Intention next) {
                        try {
                            System.out.println("waiting");
                            System.in.read();
                        } catch (java.io.IOException e) {
                            throw new IllegalStateException(e);
                        }
                    }
                }""");
        Path classes = folder.resolve("classes");
        JdkTools.run("javac", "-cp", COLONY, "-d", classes, source);
        JdkTools.run("jar", "-c", "-f", folder.resolve("lib.jar"), "-C", classes, ".");
    }

    private Process play() throws IOException {
        return JdkTools.java(
                folder,
                "-Djava.io.tmpdir=" + temporary,
                "-jar",
                COLONY,
                "run",
                "duel",
                "--policy=red=lib.jar:Waiter",
                "--seconds=2");
    }

    private void playToTheEnd() throws Exception {
        Process run = play();
        run.getOutputStream().close();
        Result result = Result.of(run);
        assertThat(result.code()).as(result.err()).isZero();
    }

    @Test
    void aCopyStaysWhileItsRunLivesAndGoesWithTheNextRunAfterAKill() throws Exception {
        Process waiting = play();
        String[] copies;
        try {
            assertThat(waiting.errorReader().readLine()).isEqualTo("waiting");
            copies = temporary.toFile().list();
            playToTheEnd();
        } finally {
            waiting.destroyForcibly().waitFor();
        }
        assertThat(temporary.toFile().list()).hasSize(1).isEqualTo(copies);

        playToTheEnd();
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void aCopyGoesEvenIfANewProcessHasItsIdButOtherFilesStay() throws Exception {
        String copy = "colony-policy-" + ProcessHandle.current().pid() + "-1.jar";
        for (String name : new String[] {copy, "colony-policy-mine.jar"}) {
            Files.setLastModifiedTime(Files.createFile(temporary.resolve(name)), FileTime.fromMillis(1000));
        }

        playToTheEnd();
        assertThat(temporary.toFile().list()).containsExactly("colony-policy-mine.jar");
    }
}

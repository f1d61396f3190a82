package org.cellcolony.cli;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs ./colony in an empty checkout where no link can be made, with stand-ins for Maven and Java. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    @TempDir
    Path root;

    @TempDir
    Path tools;

    private final List<Process> started = new ArrayList<>();
    private Path lock;

    @BeforeEach
    void layOutTheCheckout() throws IOException {
        root = root.toRealPath();
        lock = root.resolve(".colony-build.lock");
        Files.createDirectory(root.resolve("scripts"));
        for (String file : List.of("colony", "scripts/launch.sh", "pom.xml")) {
            Files.copy(Path.of("..", file), root.resolve(file), COPY_ATTRIBUTES);
        }
        for (String module : List.of("sim-core", "sim-ai", "sim-sweep", "sim-cli", "sim-spark")) {
            Files.createDirectories(root.resolve(module + "/src/main"));
            Files.createFile(root.resolve(module + "/pom.xml"));
        }
        install("ln", "exit 1");
        install("java", "printf '%s\\n' \"$@\"");
        install("mvn", """
                echo built >> builds
                mkdir -p sim-cli/target sim-spark/target/spark/jars
                touch sim-cli/target/colony.jar sim-spark/target/colony-spark.jar""");
    }

    @AfterEach
    void endTheLaunchers() {
        started.forEach(Process::destroyForcibly);
    }

    private void install(String tool, String script) throws IOException {
        File file = Files.writeString(tools.resolve(tool), "#!/bin/sh\n" + script + "\n")
                .toFile();
        assertThat(file.setExecutable(true)).isTrue();
    }

    private Process start(String... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(root.resolve("colony").toString());
        builder.command().addAll(List.of(arguments));
        builder.environment().keySet().removeAll(List.of("JAVA_HOME", "JAVA_OPTS"));
        builder.environment().put("PATH", tools + File.pathSeparator + System.getenv("PATH"));
        Process launcher = builder.start();
        started.add(launcher);
        return launcher;
    }

    /** The wait is only a bound on a hang. */
    private static Result resultOf(Process launcher) throws Exception {
        assertThat(launcher.waitFor(2, TimeUnit.MINUTES))
                .as("the launcher ends")
                .isTrue();
        return Result.of(launcher);
    }

    private void assertRunsAfterOneBuild(Process launcher) throws Exception {
        assertThat(resultOf(launcher).out().lines())
                .containsExactly("-jar", root + "/sim-cli/target/colony.jar", "a b");
        assertThat(root.resolve("builds")).hasContent("built");
    }

    @Test
    void launchersThatStartTogetherBuildOnce() throws Exception {
        for (Process launcher : List.of(start("a b"), start("a b"), start("a b"))) {
            assertRunsAfterOneBuild(launcher);
        }
        assertThat(lock).doesNotExist();
    }

    @Test
    void itWaitsForALiveHolderAndTakesOverFromADeadOne() throws Exception {
        Process holder = new ProcessBuilder("cat").start();
        started.add(holder);
        Files.writeString(lock, holder.pid() + "\n");

        Process launcher = start("a b");
        assertThat(launcher.errorReader().readLine()).contains("Waiting for process " + holder.pid());
        assertThat(root.resolve("builds")).doesNotExist();
        holder.destroyForcibly().waitFor();
        assertRunsAfterOneBuild(launcher);
    }

    @Test
    void aLockWithNoHolderIsTakenOver() throws Exception {
        Files.createFile(lock);
        assertRunsAfterOneBuild(start("a b"));
    }

    @Test
    void aLockThatCannotBeMadeIsAnError() throws Exception {
        Files.createDirectory(lock);
        resultOf(start("run")).assertFails(1, lock + " cannot be made");
    }

    @Test
    void theClassPathIsJoinedAsTheSystemsJavaWantsIt() throws Exception {
        String jar = root + "/sim-spark/target/colony-spark.jar";
        String spark = root + "/sim-spark/target/spark/jars/*";
        assertThat(resultOf(start("sweep", "--spark=local")).out().lines()).contains(jar + ":" + spark);

        install("cygpath", "echo \"$2\"");
        assertThat(resultOf(start("sweep", "--spark=local")).out().lines()).contains(jar + ";" + spark);
    }
}

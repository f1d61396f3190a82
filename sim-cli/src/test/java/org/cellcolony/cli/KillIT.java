package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Commands that run beside each other, and what they leave behind when they are ended from outside. */
@Timeout(value = 3, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class KillIT {
    private final List<Process> started = new ArrayList<>();

    @TempDir
    Path folder;

    @TempDir
    Path temp;

    /** It never returns, so that no command gets as far as a checkpoint or an output, however fast the machine is. */
    @BeforeEach
    void writeAPolicyThatSaysWhenItPlaysAndThenWaits() throws IOException {
        Files.copy(Path.of("target/colony.jar"), folder.resolve("colony.jar"));
        Files.writeString(folder.resolve("Loud.java"), """
                import org.cellcolony.policy.*;
                public class Loud implements Policy {
                    public void decide(Perception cell, Intention next) {
                        System.out.println("playing");
                        while (true) java.util.concurrent.locks.LockSupport.park();
                    }
                }""");
    }

    @AfterEach
    void endTheCommands() throws InterruptedException {
        for (Process process : started) {
            process.destroyForcibly().waitFor();
        }
    }

    private Process start(String line) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Stream<String> jvm = Stream.of(java, "-Xmx48m", "-Djava.io.tmpdir=" + temp, "-jar", "colony.jar");
        Process process = new ProcessBuilder(
                        Stream.concat(jvm, Stream.of(line.split(" +", -1))).toList())
                .directory(folder.toFile())
                .start();
        started.add(process);
        return process;
    }

    private Process startPlaying(String line) throws IOException {
        Process process = start(line);
        assertThat(process.getErrorStream().readNBytes(7)).asString().isEqualTo("playing");
        return process;
    }

    private List<String> hiddenFiles() {
        return Stream.of(folder.toFile().list())
                .filter(name -> name.startsWith("."))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "train duel --colony red --against Loud.java --out a.json",
                "tune duel --colony red --policy blue=Loud.java --vary traits.speed=1..9 --out a.json",
                "run duel --policy blue=Loud.java --save a.json"
            })
    void aSecondCommandIsKeptOutUntilTheFirstIsKilled(String line) throws Exception {
        String second = "train duel --colony red --seconds 1 --generations 1 --games 2 --out ./a.json";
        Process first = startPlaying(line);
        List<String> live = hiddenFiles();

        Result.of(start(second)).assertFails(2, "--out ./a.json: another command is writing this file");
        assertThat(hiddenFiles()).isNotEmpty().hasSameElementsAs(live);

        first.destroyForcibly().waitFor();
        assertThat(hiddenFiles()).hasSameElementsAs(live);
        Result afterTheKill = Result.of(start(second));
        assertThat(afterTheKill.out()).as(afterTheKill.err()).contains("Wrote");
        assertThat(hiddenFiles()).isEmpty();
    }

    @Test
    void ctrlCOnATuningLeavesNothing() throws Exception {
        Process tuning =
                startPlaying("tune duel --colony red --policy blue=Loud.java --vary traits.speed=1..9 --out a");

        tuning.toHandle().destroy();
        tuning.waitFor();
        assertThat(hiddenFiles()).isEmpty();
    }

    @Test
    void aKillLeavesNoNativeLibraryInTheSystemsTemporaryFolder() throws Exception {
        Files.copy(Path.of("../verification/releases/0.1.0/stored/model.onnx"), folder.resolve("model.onnx"));

        startPlaying("run duel --policy red=model.onnx --policy blue=Loud.java")
                .destroyForcibly()
                .waitFor();

        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void theJarThatRunsIsAnInputToo() throws Exception {
        Result.of(start("run duel --save colony.jar")).assertFails(2, "is also an input");
    }
}

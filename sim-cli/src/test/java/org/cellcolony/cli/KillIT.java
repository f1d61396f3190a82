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
    private static final String ENDLESS = " duel --set stop.when=never --seconds 1e9 ";

    private final List<Process> started = new ArrayList<>();

    @TempDir
    Path folder;

    @TempDir
    Path temp;

    @BeforeEach
    void writeAPolicyThatSaysWhenItPlays() throws IOException {
        Files.copy(Path.of("target/colony.jar"), folder.resolve("colony.jar"));
        Files.writeString(folder.resolve("Loud.java"), """
                import org.cellcolony.policy.*;
                public class Loud implements Policy {
                    static boolean hasSpoken;
                    public void decide(Perception cell, Intention next) {
                        if (!hasSpoken) System.out.println("playing");
                        hasSpoken = true;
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
                "train" + ENDLESS + "--colony red --against Loud.java --out a.json",
                "tune" + ENDLESS + "--colony red --policy blue=Loud.java --vary traits.speed=1..9 --out a.json",
                "run" + ENDLESS + "--policy blue=Loud.java --save a.json"
            })
    void aSecondCommandIsKeptOutUntilTheFirstIsKilled(String line) throws Exception {
        String second = "train duel --colony red --seconds 1 --generations 1 --games 2 --out ./a.json";
        Process first = startPlaying(line);
        List<String> live = hiddenFiles();

        Result.of(start(second)).assertFails(2, "--out ./a.json: another command is writing this file");
        assertThat(hiddenFiles()).isNotEmpty().hasSameElementsAs(live);

        first.destroyForcibly().waitFor();
        assertThat(hiddenFiles()).hasSameElementsAs(live);
        assertThat(Result.of(start(second)).out()).contains("Wrote");
        assertThat(hiddenFiles()).isEmpty();
    }

    @Test
    void ctrlCOnATuningLeavesNothing() throws Exception {
        Process tuning = startPlaying(
                "tune" + ENDLESS + "--colony red --policy blue=Loud.java --vary traits.speed=1..9 --out a");

        tuning.toHandle().destroy();
        tuning.waitFor();
        assertThat(hiddenFiles()).isEmpty();
    }

    @Test
    void aKillLeavesNoNativeLibraryInTheSystemsTemporaryFolder() throws Exception {
        Files.copy(Path.of("../verification/releases/0.1.0/stored/model.onnx"), folder.resolve("model.onnx"));

        startPlaying("run" + ENDLESS + "--policy red=model.onnx --policy blue=Loud.java")
                .destroyForcibly()
                .waitFor();

        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void theJarThatRunsIsAnInputToo() throws Exception {
        Result.of(start("run duel --save colony.jar")).assertFails(2, "is also an input");
    }
}

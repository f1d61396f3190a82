package org.cellcolony.ai.onnx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** After Ctrl-C, a run goes on to its checkpoint while ONNX Runtime's own shutdown hook runs. */
class ShutdownTest {
    public static void main(String[] args) {
        OnnxModel early = OnnxModel.of(new ModelFile().bytes());
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            LockSupport.parkNanos(500_000_000);
            ModelFile other = new ModelFile();
            other.seed = 2;
            World world = World.builder(Scenarios.duel())
                    .policy("red", early.asPolicy())
                    .policy("blue", OnnxModel.of(other.bytes()).asPolicy())
                    .build();
            world.runFor(1);
            System.out.print(world.tick());
        }));
    }

    @Test
    void modelsPlayAndLoadDuringTheShutdownAndNoFolderStays(@TempDir Path folder) throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.io.tmpdir=" + folder,
                        "-cp",
                        System.getProperty("java.class.path"),
                        ShutdownTest.class.getName())
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();

        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).isEqualTo("20");
        assertThat(process.waitFor()).isZero();
        assertThat(folder).isEmptyDirectory();
    }
}

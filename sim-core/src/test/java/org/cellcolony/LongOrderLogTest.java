package org.cellcolony;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.cellcolony.error.InvalidInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each log is replayed in a JVM of its own, whose heap is the measure. */
class LongOrderLogTest {
    @TempDir
    Path folder;

    /** Replays a log to its end, saves the world's own, and prints what came of it. */
    public static void main(String[] args) throws IOException {
        try {
            World world = Fixtures.arena(Fixtures.IDLE, Fixtures.IDLE)
                    .replay(OrderLog.load(Path.of(args[0])))
                    .build();
            Fixtures.step(world, 1000);
            world.orderLog().save(Path.of(args[0] + ".again"));
            System.out.print(world.orderLog().orders().size() + " orders");
        } catch (InvalidInputException refusal) {
            System.out.print(refusal.getMessage());
        }
    }

    private String replay(int orders, String afterTick, int heapMegabytes) throws IOException, InterruptedException {
        Path log = folder.resolve("orders.json");
        try (Writer out = Files.newBufferedWriter(log)) {
            out.write("{\"orders\": [\n");
            for (int order = 0; order < orders; order++) {
                out.write("{\"tick\":" + (1 + order % 1000) + "," + afterTick + "},\n");
            }
            out.write("]}\n");
        }
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx" + heapMegabytes + "m",
                        "-XX:+UseG1GC",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-cp",
                        System.getProperty("java.class.path"),
                        LongOrderLogTest.class.getName(),
                        log.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(java.getInputStream().readAllBytes(), UTF_8);
        assertThat(java.waitFor()).as(output).isZero();
        return output;
    }

    @Test
    void halfAMillionOrdersRunIn512Megabytes() throws IOException, InterruptedException {
        assertThat(replay(500_000, "\"cells\":[1,2,3],\"do\":\"move\",\"x\":123.25,\"y\":456.75", 512))
                .endsWith("500000 orders");
    }

    @Test
    void aLogAtBothLimitsRuns() throws IOException, InterruptedException {
        String large = "\"issuer\":\"赤\",\"rectangle\":[0,0,900,900],\"colony\":\"red\",\"do\":\"hold\"";
        assertThat(replay(83_000, large, 64)).endsWith("83000 orders");
    }

    @Test
    void aLogThatCannotFitIsRefusedByItsLimit() throws IOException, InterruptedException {
        String small = "\"cells\":[1],\"do\":\"hold\"";
        assertThat(replay(100_000, small, 64))
                .contains("orders.json: 100,000 orders and edits are over the limit of 83,886", "64 MB", "-Xmx");
        assertThat(replay(250_000, small, 64)).contains("orders.json: the file is over the limit of 8 MB", "-Xmx");
    }
}

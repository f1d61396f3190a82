package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only a process of its own can show: kills, locks, a small heap and a full disk. */
class SweepIT {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final String PLAN =
            "{scenario: duel, replicates: 150, set: {stop.seconds: 5}, vary: {traits.speed: [50, 90]}, series: {everySeconds: 1}}";

    @TempDir
    Path folder;

    private Process start(String before, String heap, String out) throws IOException {
        String line =
                before + " exec \"$0\" -XX:+UseSerialGC -Xmx" + heap + " -jar \"$1\" sweep plan.yaml --out " + out;
        return new ProcessBuilder(
                        "sh",
                        "-c",
                        line,
                        JAVA,
                        Path.of("target/colony.jar").toAbsolutePath().toString())
                .directory(folder.toFile())
                .start();
    }

    private void awaitJournal(Process sweep, long bytes) throws InterruptedException {
        while (sweep.isAlive() && folder.resolve("out/journal").toFile().length() < bytes) {
            Thread.sleep(1);
        }
    }

    private long runUnbroken() throws IOException {
        Files.writeString(folder.resolve("plan.yaml"), PLAN);
        Result.colony("sweep", folder.resolve("plan.yaml"), "--out", folder.resolve("whole"), "--threads", 1);
        return Files.size(folder.resolve("whole/journal"));
    }

    private void assertResumesToTheUnbrokenTables() throws Exception {
        assertThat(Result.of(start("", "128m", "out")).code()).isZero();
        for (String table : SweepCommandTest.TABLES) {
            assertThat(folder.resolve("out").resolve(table))
                    .hasSameBinaryContentAs(folder.resolve("whole").resolve(table));
        }
        assertThat(folder.resolve("out").toFile().list())
                .containsExactlyInAnyOrder(folder.resolve("whole").toFile().list());
    }

    @Test
    void aSweepKilledAtRandomMomentsGivesTheSameTables() throws Exception {
        long size = runUnbroken();
        long[] moments = LongStream.concat(new SplittableRandom(5).longs(3, 1, size), LongStream.of(size))
                .sorted()
                .toArray();
        for (long bytes : moments) {
            Process sweep = start("", "128m", "out");
            awaitJournal(sweep, bytes);
            sweep.destroyForcibly().waitFor();
        }

        assertResumesToTheUnbrokenTables();
    }

    @Test
    void aFileThatCannotGrowStopsTheSweepAndLosesNothing() throws Exception {
        runUnbroken();

        Result.of(start("ulimit -f 100;", "128m", "out"))
                .assertFails(1, "journal: cannot be written", "the finished runs are kept");
        String kept = Files.readString(folder.resolve("out/journal"));
        assertResumesToTheUnbrokenTables();
        assertThat(kept).hasSizeGreaterThan(50_000);
        assertThat(folder.resolve("out/journal")).content().startsWith(kept.substring(0, kept.lastIndexOf('\n')));
    }

    @Test
    void tenMillionRunsStartInASmallHeapAndKeepASecondSweepOut() throws Exception {
        Files.writeString(
                folder.resolve("plan.yaml"),
                "{scenario: classic, vary: {traits.speed: {min: 1, max: 99}}, sample: {count: 1e7}}");
        Process first = start("", "128m", "out");
        try {
            awaitJournal(first, 1);
            Result.of(start("", "128m", "out")).assertFails(2, "another sweep is running");
            assertThat(first.isAlive()).isTrue();
        } finally {
            first.destroyForcibly().waitFor();
        }
    }

    @Test
    void aHundredThousandRunsAndTheirReportFitInLessHeapThanTheirRowsWould() throws Exception {
        Files.writeString(
                folder.resolve("plan.yaml"),
                "{scenario: classic, replicates: 2, set: {stop.seconds: 0.05}, series: {everySeconds: 1},"
                        + " vary: {traits.speed: {min: 1, max: 99}}, sample: {count: 50000}}");

        assertThat(Result.of(start("", "32m", "out")).out()).contains("100,000 ok");
        assertThat(Files.size(folder.resolve("out/report.html"))).isBetween(1L, 2_000_000L);
    }
}

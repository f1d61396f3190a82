package org.cellcolony.cli.internal.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.TextOutput;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputsTest {
    @TempDir
    Path folder;

    @Test
    void aFileIsHeldThroughItsWritesUntilItsCommandEnds() throws IOException {
        String name = folder.resolve("a").toString();
        String link =
                Files.createSymbolicLink(folder.resolve("link"), Path.of("a")).toString();
        try (Outputs first = new Outputs();
                Outputs second = new Outputs()) {
            TextOutput.writeWhole(first.reserve("--save", name).orElseThrow(), "checkpoint");

            assertThat(second.open("--cells", name + "2")).isPresent();
            assertThatThrownBy(() -> second.open("--stats", link)).hasMessageContaining("another command is writing");
        }
        try (Outputs third = new Outputs()) {
            assertThat(third.reserve("--save", name)).isPresent();
        }
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a", "link");
    }

    @RepeatedTest(4)
    void ofTwoCommandsThatStartTogetherExactlyOneGetsTheFile() throws Exception {
        CyclicBarrier start = new CyclicBarrier(2);
        ExecutorService threads = Executors.newFixedThreadPool(2);
        try (Outputs first = new Outputs();
                Outputs second = new Outputs()) {
            List<Future<Boolean>> got = threads.invokeAll(List.of(reserving(first, start), reserving(second, start)));

            assertThat(List.of(got.get(0).get(), got.get(1).get())).containsExactlyInAnyOrder(true, false);
        } finally {
            threads.shutdown();
        }
    }

    private Callable<Boolean> reserving(Outputs outputs, CyclicBarrier start) {
        return () -> {
            start.await();
            try {
                return outputs.reserve("--out", folder.resolve("a").toString()).isPresent();
            } catch (InvalidInputException refused) {
                outputs.close();
                return false;
            }
        };
    }

    @Test
    void anyWriteRemovesAbandonedTemporaryFilesAndNothingThatLooksLikeThem() throws IOException {
        String name = ".colony-0000000%d-0123456789abcdef-0123456789abcdef.tmp";
        Path abandoned = Files.writeString(folder.resolve(name.formatted(0)), "half");
        Path notes = Files.writeString(folder.resolve(".colony-notes.tmp"), "mine");
        List<Path> kept = List.of(
                notes,
                Files.writeString(folder.resolve(name.formatted(0) + ".rescued"), "mine"),
                Files.createDirectory(folder.resolve(name.formatted(1))),
                Files.createSymbolicLink(folder.resolve(name.formatted(2)), notes));

        TextOutput.writeWhole(folder.resolve("a"), "text");

        assertThat(abandoned).doesNotExist();
        assertThat(kept).allMatch(Files::exists);
    }
}

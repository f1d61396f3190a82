package org.cellcolony.internal.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TemporaryFileTest {
    /** As another process would leave it. */
    private static Path unlockedFileOf(Path target) throws IOException {
        TemporaryFile own = TemporaryFile.beside(target);
        own.channel().close();
        String name = own.path().getFileName().toString();
        return Files.move(own.path(), target.resolveSibling(name.replaceFirst("-\\w{16}-", "-0123456789abcdef-")));
    }

    @Test
    void onASharedDiskAnUnlockedFileOfAnotherOutputIsKept(@TempDir Path folder) throws IOException {
        Path ofThis = unlockedFileOf(folder.resolve("a.csv"));
        Path ofAnother = unlockedFileOf(folder.resolve("b.csv"));

        TemporaryFile.removeAbandonedBeside(folder.resolve("a.csv"), 100, file -> false);
        assertThat(ofThis).doesNotExist();
        assertThat(ofAnother).exists();

        TemporaryFile.removeAbandonedBeside(folder.resolve("a.csv"), 100, file -> true);
        assertThat(ofAnother).doesNotExist();
    }
}

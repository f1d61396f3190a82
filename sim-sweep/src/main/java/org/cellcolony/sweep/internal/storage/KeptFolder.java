package org.cellcolony.sweep.internal.storage;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.cellcolony.World;
import org.cellcolony.internal.document.OutputFile;
import org.cellcolony.internal.document.TemporaryFile;
import org.cellcolony.internal.document.TextOutput;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.plan.Keep;

/** The files that a plan keeps of its runs. Each is whole before its run's row is in the journal. */
record KeptFolder(Path path, List<Keep> wanted) {
    static final String NAME = "kept";

    /** Makes the folder if the plan keeps anything, and clears away what a killed sweep left half written. */
    static KeptFolder open(Path path, List<Keep> wanted) throws IOException {
        if (!wanted.isEmpty()) {
            TemporaryFile.removeAbandoned(Files.createDirectories(path));
        }
        return new KeptFolder(path, wanted);
    }

    /** A row from older rules cannot be made again, so it stands without its files. */
    boolean lacksFilesOf(Row row) {
        return row.status() == Row.Status.OK
                && row.rules() == World.rulesVersion()
                && wanted.stream().anyMatch(kind -> !Files.exists(path.resolve(kind.fileNameOf(row.run()))));
    }

    void write(Row row) {
        // A policy may have left its thread interrupted, which would close the file's channel.
        boolean wasInterrupted = Thread.interrupted();
        try {
            row.kept().forEach((kind, bytes) -> write(path.resolve(kind.fileNameOf(row.run())), kind, bytes));
        } finally {
            if (wasInterrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static void write(Path file, Keep kind, byte[] bytes) {
        InputStream packed = new ByteArrayInputStream(bytes);
        try (InputStream content = kind == Keep.SNAPSHOT ? packed : new GZIPInputStream(packed)) {
            OutputFile.writeWhole(file, content::transferTo);
        } catch (IOException e) {
            throw TextOutput.failure(file, e);
        }
    }
}

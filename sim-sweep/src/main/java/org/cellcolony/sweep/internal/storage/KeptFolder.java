package org.cellcolony.sweep.internal.storage;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.GZIPInputStream;
import org.cellcolony.World;
import org.cellcolony.internal.document.OutputFile;
import org.cellcolony.internal.document.TemporaryFile;
import org.cellcolony.internal.document.TextOutput;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.plan.Keep;

/** The files that a plan keeps of its runs. Each is whole before its run's row is in the journal. */
final class KeptFolder {
    static final String NAME = "kept";

    private final Path path;
    private final List<Keep> wanted;

    /** By run, of those that are done again, until they are. */
    private final Map<Long, String> earlierHashes = new ConcurrentHashMap<>();

    private final AtomicLong changedRows = new AtomicLong();
    private long olderRowsWithoutFiles;

    /** Makes the folder if the plan keeps anything, and clears away what a killed sweep left half written. */
    KeptFolder(Path path, List<Keep> wanted) throws IOException {
        this.path = path;
        this.wanted = wanted;
        if (!wanted.isEmpty()) {
            TemporaryFile.removeAbandoned(Files.createDirectories(path));
        }
    }

    /** Takes each row that the journal has. One from older rules cannot be made again, so it stands without its files. */
    boolean needsRunAgain(Row row) {
        Row.End end = row.end();
        if (end == null || wanted.stream().allMatch(kind -> Files.exists(path.resolve(kind.fileNameOf(row.run()))))) {
            return false;
        }
        if (row.rules() < World.rulesVersion()) {
            olderRowsWithoutFiles++;
            return false;
        }
        earlierHashes.put(row.run(), end.hash());
        return true;
    }

    /** For when the runs are over. */
    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (olderRowsWithoutFiles > 0) {
            warnings.add(path + " has no files of " + Words.count(olderRowsWithoutFiles, "run", "runs")
                    + " from older rules; for all files, choose another folder");
        }
        if (changedRows.get() > 0) {
            warnings.add("of the runs that were done again for their files, " + Words.grouped(changedRows.get())
                    + " ended otherwise, and the tables now have the new rows; " + StoredRun.WHY_RUNS_DIFFER);
        }
        return warnings;
    }

    void write(Row row) {
        String earlier = earlierHashes.remove(row.run());
        Row.End end = row.end();
        if (earlier != null && row.stands() && (end == null || !end.hash().equals(earlier))) {
            changedRows.incrementAndGet();
        }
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

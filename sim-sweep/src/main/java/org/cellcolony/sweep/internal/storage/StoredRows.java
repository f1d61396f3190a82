package org.cellcolony.sweep.internal.storage;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.sweep.internal.Job;
import org.cellcolony.sweep.internal.Row;

/**
 * The rows that a folder has for a job, all in memory.
 *
 * @param runs those that have a row, in their order
 */
public record StoredRows(List<Long> runs, Results results) {
    /** Writes nothing, so a sweep may be running in the folder. */
    public static StoredRows read(Path folder, Job job) {
        SortedMap<Long, Row> rows = new TreeMap<>();
        scan(folder, new RowReader(job), row -> rows.merge(row.run(), row, StoredRows::standing));
        SortedMap<Long, Row> own = rows.headMap(job.plan().design().runs());
        ColumnNames names = new ColumnNames();
        own.values().forEach(names::add);
        return new StoredRows(List.copyOf(own.keySet()), names.toResults(job, run -> requireNonNull(own.get(run))));
    }

    /** The row of one run, if the folder has one. */
    static Optional<Row> find(Path folder, long run) {
        List<Row> found = new ArrayList<>();
        scan(folder, Row::fromBytes, row -> {
            if (row.run() == run) {
                found.add(row);
            }
        });
        return found.stream().reduce(StoredRows::standing);
    }

    /** Of two rows of one run, the later. But one that is done again for a missing file may time out, and keeps its row then. */
    static Row standing(Row earlier, Row later) {
        return earlier.stands() && !later.stands() ? earlier : later;
    }

    static void scan(Path folder, Function<byte[], Row> reader, Consumer<Row> visitor) {
        Path journal = folder.resolve(BatchFolder.JOURNAL);
        try {
            if (Files.exists(journal)) {
                Journal.scan(journal, reader, (row, offset, length) -> visitor.accept(row));
            }
        } catch (IOException e) {
            throw InputFiles.unreadable(journal, e);
        }
    }
}

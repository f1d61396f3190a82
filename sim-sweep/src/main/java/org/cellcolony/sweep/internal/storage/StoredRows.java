package org.cellcolony.sweep.internal.storage;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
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
        Path journal = folder.resolve(BatchFolder.JOURNAL);
        try {
            Journal.scan(journal, Row::fromBytes, (row, offset, length) -> rows.put(row.run(), row));
        } catch (IOException e) {
            throw InputFiles.unreadable(journal, e);
        }
        SortedMap<Long, Row> own = rows.headMap(job.plan().design().runs());
        ColumnNames names = new ColumnNames();
        own.values().forEach(names::add);
        return new StoredRows(List.copyOf(own.keySet()), names.toResults(job, run -> requireNonNull(own.get(run))));
    }
}

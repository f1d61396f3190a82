package org.cellcolony.sweep.internal.storage;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.sweep.internal.Job;
import org.cellcolony.sweep.internal.Row;

/** Finds a run's newest row in the journal. It lies on disk, so that memory stays flat, and is gone once closed. */
public final class RowIndex implements AutoCloseable {
    private static final int ENTRY = Long.BYTES + Integer.BYTES;

    private final Journal<Row> journal;
    private final FileChannel entries;
    private final ColumnNames names = new ColumnNames();

    public RowIndex(FinishedRuns<Row> finished, BatchFolder folder) throws IOException {
        journal = finished.journal();
        entries = FileChannel.open(
                folder.index(),
                StandardOpenOption.CREATE,
                StandardOpenOption.TRUNCATE_EXISTING,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    public Results build(Job job) throws IOException {
        journal.scan(this::add);
        return names.toResults(job, this::row);
    }

    private void add(Row row, long offset, int length) throws IOException {
        if (!row.stands()
                && find(row.run())
                        .filter(earlier -> StoredRows.standing(earlier, row).stands())
                        .isPresent()) {
            return;
        }
        ByteBuffer entry =
                ByteBuffer.allocate(ENTRY).putLong(offset).putInt(length).flip();
        while (entry.hasRemaining()) {
            entries.write(entry, row.run() * ENTRY + entry.position());
        }
        names.add(row);
    }

    private Row row(long run) {
        try {
            return find(run).orElseThrow(() -> new IOException("it was changed while the sweep ran"));
        } catch (IOException e) {
            throw new UncheckedIOException("the journal cannot be read: " + InputFiles.reason(e), e);
        }
    }

    private Optional<Row> find(long run) throws IOException {
        ByteBuffer entry = ByteBuffer.allocate(ENTRY);
        entries.read(entry, run * ENTRY);
        return entry.getLong(0) == 0
                ? Optional.empty()
                : Optional.of(journal.read(entry.getLong(0), entry.getInt(Long.BYTES)));
    }

    @Override
    public void close() throws IOException {
        entries.close();
    }
}

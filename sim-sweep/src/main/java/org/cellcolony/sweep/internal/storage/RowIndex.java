package org.cellcolony.sweep.internal.storage;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.cellcolony.Measures;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.rules.Trait;
import org.cellcolony.sweep.internal.Job;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.plan.Plan;

/** Finds a run's newest row in the journal. It lies on disk, so that memory stays flat, and is gone once closed. */
public final class RowIndex implements AutoCloseable {
    private static final int ENTRY = Long.BYTES + Integer.BYTES;

    /** Where a colony first appears. */
    private record Place(long run, int index) {
        static final Comparator<Place> ORDER =
                Comparator.comparingLong(Place::run).thenComparingInt(Place::index);
    }

    private final Journal journal;
    private final FileChannel entries;
    private final Map<String, Place> colonies = new HashMap<>();
    private final Set<String> measured = new HashSet<>();

    public RowIndex(FinishedRuns finished, SweepFolder folder) throws IOException {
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
        Plan plan = job.plan();
        Measures measures = Measures.of(job.scenario());
        return new Results(
                plan.name().isEmpty() ? job.scenario().name() : plan.name(),
                plan.design(),
                plan.everySeconds(),
                colonies.entrySet().stream()
                        .sorted(Map.Entry.comparingByValue(Place.ORDER))
                        .map(Map.Entry::getKey)
                        .toList(),
                new Results.MeasureNames(
                        measures.worldMeasureNames(),
                        measures.colonyMeasureNames(),
                        Stream.of(Trait.values())
                                .map(Measures::nameOfMean)
                                .filter(measured::contains)
                                .toList()),
                this::row);
    }

    private void add(Row row, long offset, int length) throws IOException {
        ByteBuffer entry =
                ByteBuffer.allocate(ENTRY).putLong(offset).putInt(length).flip();
        while (entry.hasRemaining()) {
            entries.write(entry, row.run() * ENTRY + entry.position());
        }
        if (row.end() != null) {
            List<String> present = List.copyOf(row.end().last().colonies().keySet());
            for (int index = 0; index < present.size(); index++) {
                colonies.merge(present.get(index), new Place(row.run(), index), BinaryOperator.minBy(Place.ORDER));
            }
            row.moments().stream()
                    .flatMap(moment -> moment.colonies().values().stream())
                    .forEach(values -> measured.addAll(values.keySet()));
        }
    }

    private Row row(long run) {
        try {
            ByteBuffer entry = ByteBuffer.allocate(ENTRY);
            entries.read(entry, run * ENTRY);
            if (entry.getLong(0) == 0) {
                throw new IOException("it was changed while the sweep ran");
            }
            return journal.read(entry.getLong(0), entry.getInt(Long.BYTES));
        } catch (IOException e) {
            throw new UncheckedIOException("the journal cannot be read: " + InputFiles.reason(e), e);
        }
    }

    @Override
    public void close() throws IOException {
        entries.close();
    }
}

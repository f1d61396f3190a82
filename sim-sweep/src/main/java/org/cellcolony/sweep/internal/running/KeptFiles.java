package org.cellcolony.sweep.internal.running;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.cellcolony.World;
import org.cellcolony.internal.document.TextSink;
import org.cellcolony.sweep.internal.plan.Keep;
import org.cellcolony.sweep.internal.recording.CellsCsv;
import org.cellcolony.sweep.internal.recording.LineageCsv;
import org.cellcolony.sweep.internal.recording.Recorder;
import org.cellcolony.sweep.internal.recording.Recorders;

/** Makes the files that a plan keeps of one run. They stay in memory, with the tables gzipped, since only the driver can reach the folder. */
final class KeptFiles {
    private final World world;
    private final boolean keepsSnapshot;
    private final Map<Keep, byte[]> files = new EnumMap<>(Keep.class);
    private final Recorders recorders;

    KeptFiles(World world, List<Keep> wanted) {
        this.world = world;
        keepsSnapshot = wanted.contains(Keep.SNAPSHOT);
        List<Recorder> tables = new ArrayList<>();
        if (wanted.contains(Keep.CELLS)) {
            tables.add(new CellsCsv(new GzippedTable(Keep.CELLS), world));
        }
        if (wanted.contains(Keep.LINEAGE)) {
            tables.add(new LineageCsv(new GzippedTable(Keep.LINEAGE), world));
        }
        recorders = new Recorders(world, tables);
    }

    /** Call before the first tick, and after each. */
    void record() {
        recorders.record();
    }

    Map<Keep, byte[]> finish() {
        recorders.finish();
        if (keepsSnapshot) {
            files.put(Keep.SNAPSHOT, world.snapshot().toBytes());
        }
        return files;
    }

    private final class GzippedTable implements TextSink {
        private final Keep kind;
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        private final Writer text;

        GzippedTable(Keep kind) {
            this.kind = kind;
            try {
                text = new BufferedWriter(new OutputStreamWriter(new GZIPOutputStream(bytes), UTF_8));
            } catch (IOException impossible) {
                throw new UncheckedIOException(impossible);
            }
        }

        @Override
        public void write(Writing writing) {
            try {
                writing.to(text);
            } catch (IOException impossible) {
                throw new UncheckedIOException(impossible);
            }
        }

        @Override
        public void commit() {
            write(Writer::close);
            files.put(kind, bytes.toByteArray());
        }
    }
}

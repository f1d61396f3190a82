package org.cellcolony.cli.internal.run;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.cellcolony.Colony;
import org.cellcolony.Measures;
import org.cellcolony.World;
import org.cellcolony.event.Event;
import org.cellcolony.internal.document.TextOutput;
import org.cellcolony.sweep.internal.output.Csv;
import org.cellcolony.sweep.internal.recording.Recorder;

/** The file of {@code --stats}: a row for each colony at the start, at each simulated second, and at the end. */
final class StatsCsv implements Recorder {
    private final TextOutput output;
    private final World world;
    private final Measures measures;
    private long writtenTick = -1;
    private long writtenSecond = -1;

    StatsCsv(TextOutput output, World world) {
        this.output = output;
        this.world = world;
        measures = Measures.of(world.scenario());
        List<Object> header = new ArrayList<>(List.of("tick", "seconds", "colony"));
        header.addAll(measures.colonyMeasureNames());
        header.addAll(measures.worldMeasureNames());
        header.addAll(measures.meanNames());
        Csv.writeRow(output, header);
    }

    @Override
    public void record(List<Event> events) {
        if ((long) world.seconds() > writtenSecond) {
            writeRows();
        }
    }

    @Override
    public void finish() {
        if (world.tick() > writtenTick) {
            writeRows();
        }
        output.commit();
    }

    private void writeRows() {
        writtenTick = world.tick();
        writtenSecond = (long) world.seconds();
        Collection<Double> ofWorld = measures.valuesOf(world).values();
        for (Colony colony : world.colonies()) {
            List<Object> row = new ArrayList<>(List.of(world.tick(), world.seconds(), colony.name()));
            row.addAll(measures.valuesOf(colony).values());
            row.addAll(ofWorld);
            row.addAll(measures.meansOf(colony).values());
            Csv.writeRow(output, row);
        }
    }
}

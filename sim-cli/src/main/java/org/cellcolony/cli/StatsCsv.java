package org.cellcolony.cli;

import java.util.ArrayList;
import java.util.List;
import org.cellcolony.Colony;
import org.cellcolony.World;

/** The file of {@code --stats}: a row for each colony at the start, at each simulated second, and at the end. */
final class StatsCsv implements Recorder {
    private final Output output;
    private final World world;
    private long writtenTick = -1;
    private long writtenSecond = -1;

    StatsCsv(Output output, World world) {
        this.output = output;
        this.world = world;
        List<Object> header = new ArrayList<>(List.of("tick", "seconds", "colony"));
        header.addAll(List.of(Counter.values()));
        header.add("food");
        Csv.writeRow(output, header);
    }

    @Override
    public void record() {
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
        double food = world.foodLeft();
        for (Colony colony : world.colonies()) {
            List<Object> row = new ArrayList<>(List.of(world.tick(), world.seconds(), colony.name()));
            for (Counter counter : Counter.values()) {
                row.add(counter.of(colony));
            }
            row.add(food);
            Csv.writeRow(output, row);
        }
    }
}

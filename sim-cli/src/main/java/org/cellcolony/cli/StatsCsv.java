package org.cellcolony.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.cellcolony.Colony;
import org.cellcolony.World;
import org.cellcolony.cli.internal.Counter;
import org.cellcolony.cli.internal.Csv;
import org.cellcolony.cli.internal.Output;
import org.cellcolony.event.Event;
import org.cellcolony.rules.Trait;

/** The file of {@code --stats}: a row for each colony at the start, at each simulated second, and at the end. */
final class StatsCsv implements Recorder {
    private final Output output;
    private final World world;
    private final List<Trait> traits;
    private long writtenTick = -1;
    private long writtenSecond = -1;

    StatsCsv(Output output, World world) {
        this.output = output;
        this.world = world;
        traits = world.scenario().heritableTraits();
        List<Object> header = new ArrayList<>(List.of("tick", "seconds", "colony"));
        header.addAll(List.of(Counter.values()));
        header.add("food");
        traits.forEach(trait -> header.add("mean." + trait.key()));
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
        double food = world.foodLeft();
        for (Colony colony : world.colonies()) {
            List<Object> row = new ArrayList<>(List.of(world.tick(), world.seconds(), colony.name()));
            for (Counter counter : Counter.values()) {
                row.add(counter.of(colony));
            }
            row.add(food);
            for (Trait trait : traits) {
                OptionalDouble mean = colony.mean(trait);
                row.add(mean.isPresent() ? mean.getAsDouble() : "");
            }
            Csv.writeRow(output, row);
        }
    }
}

package org.cellcolony.cli.internal.run;

import java.io.PrintWriter;
import java.util.List;
import java.util.function.Consumer;
import org.cellcolony.World;
import org.cellcolony.event.Event;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.recording.Recorder;

/** Prints what {@code --trace} asks for: each decision of one cell, and how its life ends. */
final class TracePrinter implements Recorder {
    private final long id;
    private final PrintWriter out;
    private final Consumer<String> warn;
    private boolean hasPrinted;

    TracePrinter(World world, long id, PrintWriter out, Consumer<String> warn) {
        this.id = id;
        this.out = out;
        this.warn = warn;
        world.trace(id, this::print);
    }

    @Override
    public boolean needsEvents() {
        return true;
    }

    @Override
    public void record(List<Event> events) {
        for (Event event : events) {
            if (event.kind() == Event.Kind.DIED && event.id() == id) {
                print("tick " + event.tick() + ": cell " + id + " is gone ("
                        + Words.of(event.cause().orElseThrow()) + ")");
            } else if (event.kind() == Event.Kind.BORN && event.otherId() == id) {
                print("tick " + event.tick() + ": cell " + id + " has split, and cell " + event.id()
                        + " is its daughter");
            }
        }
    }

    @Override
    public void finish() {
        if (hasPrinted) {
            out.println();
        } else {
            warn.accept("--trace: no cell " + id + " decided in this run; click a cell in a replay to see its id");
        }
    }

    private void print(String lines) {
        hasPrinted = true;
        out.println(lines);
    }
}

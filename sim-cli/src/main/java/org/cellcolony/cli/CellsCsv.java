package org.cellcolony.cli;

import java.util.List;
import org.cellcolony.Cell;
import org.cellcolony.World;

/** The file of {@code --cells}: a row for each cell alive at the end, by id. */
final class CellsCsv implements Recorder {
    private final Output output;
    private final World world;

    CellsCsv(Output output, World world) {
        this.output = output;
        this.world = world;
    }

    @Override
    public void finish() {
        Csv.writeRow(
                output, List.of("id", "parent", "colony", "x", "y", "radius", "health", "age", "meals", "intention"));
        for (Cell cell : world.cells()) {
            Object parent = cell.parentId().isPresent() ? cell.parentId().getAsLong() : "";
            Csv.writeRow(
                    output,
                    List.of(
                            cell.id(),
                            parent,
                            cell.colony().name(),
                            cell.x(),
                            cell.y(),
                            cell.radius(),
                            cell.health(),
                            cell.age(),
                            cell.meals(),
                            cell.activity()));
        }
        output.commit();
    }
}

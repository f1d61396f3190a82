package org.cellcolony.sweep.internal.recording;

import java.util.ArrayList;
import java.util.List;
import org.cellcolony.Cell;
import org.cellcolony.World;
import org.cellcolony.internal.document.TextSink;
import org.cellcolony.rules.Trait;
import org.cellcolony.sweep.internal.output.Csv;

/** The file of {@code --cells} and {@code keep: cells}: a row for each cell alive at the end, by id. */
public final class CellsCsv implements Recorder {
    private final TextSink output;
    private final World world;
    private final boolean hasSpecies;
    private final List<Trait> traits;

    public CellsCsv(TextSink output, World world) {
        this.output = output;
        this.world = world;
        hasSpecies = !world.scenario().species().isEmpty();
        // The radius has its column already, and many readers refuse two of one name.
        traits = world.scenario().heritableTraits().stream()
                .filter(trait -> trait != Trait.RADIUS)
                .toList();
    }

    @Override
    public void finish() {
        Csv.writeRow(output, header());
        world.cells().forEach(cell -> Csv.writeRow(output, rowOf(cell)));
        output.commit();
    }

    private List<String> header() {
        List<String> header = new ArrayList<>(
                List.of("id", "parent", "colony", "x", "y", "radius", "health", "age", "meals", "intention"));
        if (hasSpecies) {
            header.add("species");
        }
        traits.forEach(trait -> header.add(trait.key()));
        header.addAll(world.cellVariables());
        return header;
    }

    private List<Object> rowOf(Cell cell) {
        Object parent = cell.parentId().isPresent() ? cell.parentId().getAsLong() : "";
        List<Object> row = new ArrayList<>(List.of(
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
        if (hasSpecies) {
            row.add(cell.species().orElse(""));
        }
        traits.forEach(trait -> row.add(cell.trait(trait)));
        world.cellVariables().forEach(variable -> row.add(cell.variable(variable)));
        return row;
    }
}

package org.cellcolony.sweep.internal.recording;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.cellcolony.Cell;
import org.cellcolony.World;
import org.cellcolony.event.Event;
import org.cellcolony.internal.document.TextSink;
import org.cellcolony.internal.document.Words;
import org.cellcolony.rules.Trait;
import org.cellcolony.sweep.internal.output.Csv;

/** The file of {@code --lineage} and {@code keep: lineage}: a row for each cell as it ends, and at last one for each survivor, by id. */
public final class LineageCsv implements Recorder {
    private static final long NO_PARENT = 0;

    /** What is known of a cell from its birth, in seconds. The traits and genes are CSV fields. */
    private record Life(long id, long parent, String colony, String species, double born, List<Object> traits) {}

    private final TextSink output;
    private final World world;
    private final List<Trait> traits;
    private final List<String> genes;

    /** In the order of birth, which is that of the ids. */
    private final Map<Long, Life> living = new LinkedHashMap<>();

    public LineageCsv(TextSink output, World world) {
        this.output = output;
        this.world = world;
        traits = world.scenario().heritableTraits();
        genes = world.scenario().genes();
        List<Object> header = new ArrayList<>(List.of("id", "parent", "colony", "species", "born", "ended", "fate"));
        traits.forEach(trait -> header.add(trait.key()));
        header.addAll(genes);
        Csv.writeRow(output, header);
        world.cells().forEach(cell -> living.put(cell.id(), lifeOf(cell)));
    }

    @Override
    public boolean needsEvents() {
        return true;
    }

    /** Times come from the world's clock: an edit's event names the next tick, but a cell's age counts from now. */
    @Override
    public void record(List<Event> events) {
        for (Event event : events) {
            switch (event.kind()) {
                case BORN -> living.put(event.id(), lifeFrom(event));
                case SPLIT -> end(event.id(), "split");
                case DIED -> end(event.id(), Words.of(event.cause().orElseThrow()));
                default -> {}
            }
        }
    }

    @Override
    public void finish() {
        living.values().forEach(life -> writeRow(life, "", "alive"));
        output.commit();
    }

    private Life lifeOf(Cell cell) {
        return new Life(
                cell.id(),
                cell.parentId().orElse(NO_PARENT),
                cell.colony().name(),
                cell.species().orElse(""),
                birthSeconds(cell),
                traitsOf(Optional.of(cell)));
    }

    private Life lifeFrom(Event birth) {
        return new Life(
                birth.id(),
                birth.otherId(),
                birth.colony().orElseThrow(),
                birth.species().orElse(""),
                world.seconds(),
                traitsOf(world.cell(birth.id())));
    }

    /** Subtracts in decimal, so that a resumed run prints the digits of the unbroken one. */
    private double birthSeconds(Cell cell) {
        return new BigDecimal(Words.of(world.seconds()))
                .subtract(new BigDecimal(Words.of(cell.age())))
                .doubleValue();
    }

    /** The fields are empty for a cell that an order log removed at the moment of its birth. */
    private List<Object> traitsOf(Optional<Cell> cell) {
        return Stream.concat(
                        traits.stream().map(trait -> cell.<Object>map(alive -> alive.trait(trait))),
                        genes.stream().map(gene -> cell.<Object>map(alive -> alive.variable(gene))))
                .map(value -> value.orElse(""))
                .toList();
    }

    private void end(long id, String fate) {
        writeRow(requireNonNull(living.remove(id)), world.seconds(), fate);
    }

    private void writeRow(Life life, Object ended, String fate) {
        Object parent = life.parent() == NO_PARENT ? "" : life.parent();
        List<Object> row =
                new ArrayList<>(List.of(life.id(), parent, life.colony(), life.species(), life.born(), ended, fate));
        row.addAll(life.traits());
        Csv.writeRow(output, row);
    }
}

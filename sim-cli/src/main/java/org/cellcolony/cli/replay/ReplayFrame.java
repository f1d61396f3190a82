package org.cellcolony.cli.replay;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.cellcolony.Cell;
import org.cellcolony.Colony;
import org.cellcolony.Food;
import org.cellcolony.Objective;
import org.cellcolony.World;
import org.cellcolony.WorldView;
import org.cellcolony.event.CellNote;
import org.cellcolony.rules.Trait;

/** One frame of a replay: the cells, bases, fields and holders at a tick, packed. It needs no other frame, so any can be dropped. */
final class ReplayFrame {
    // These keep a frame to a few megabytes even if nothing in it deflates.
    private static final int MOST_CELLS = 60_000;
    private static final int MOST_BASES = 16_000;

    /** At the worst, this many heritable traits take as many bytes as all else of a cell. */
    private static final int TRAITS_PER_CELL_SIZE = 6;

    /** Likewise for variables, of 8 bytes each. A signal counts as one. */
    private static final int VARIABLES_PER_CELL_SIZE = 5;

    private static final int WHOLE = 1;
    private static final int TENTHS = 10;
    private static final int THOUSANDTHS = 1000;

    /** A position is stored to at least this many steps for each radius of the smallest cell. */
    private static final int STEPS_PER_RADIUS = 16;

    private final long cellStride;
    private final long baseStride;
    private final long noteStride;
    private final boolean hasNotes;
    private final List<CellMark> marks;
    private final boolean hasSignals;
    private final Map<String, ValueRange> ranges = new HashMap<>();
    private final byte[] packed;

    ReplayFrame(World world) {
        List<Trait> traits = world.scenario().heritableTraits();
        List<Cell> cells = world.cells();
        List<Food> bases = world.food();
        List<String> variables = world.cellVariables();
        hasSignals = cells.stream().anyMatch(cell -> cell.signal() != 0);
        Subsampler cellSampler =
                Subsampler.fitting(cells, mostCells(traits.size(), variables.size() + (hasSignals ? 1 : 0)));
        Subsampler baseSampler = Subsampler.fitting(bases, MOST_BASES);
        Block block = new Block();
        List<Cell> kept = cellSampler.sample(cells);
        marks = Stream.of(CellMark.values())
                .filter(mark -> kept.stream().anyMatch(mark::isOn))
                .toList();
        addCells(block, kept, world);
        addOptionalColumns(block.table("cells", kept), marks, world.scenario().species());
        addValues(block.table("cells", kept), kept, traits, variables);
        addHolders(block, world.objectives());
        addBases(block, baseSampler.sample(bases), world.foodKinds());
        FieldImage.addAll(block, world.fields(), world.terrain());
        List<CellNote> notes = world.notes();
        hasNotes = !notes.isEmpty();
        noteStride = ShownNotes.addAll(block, notes);
        cellStride = cellSampler.stride();
        baseStride = baseSampler.stride();
        packed = block.deflate();
    }

    /** The frame holds about one cell in this many. */
    long cellStride() {
        return cellStride;
    }

    /** The frame holds about one base in this many. */
    long baseStride() {
        return baseStride;
    }

    /** The frame holds about one note in this many. */
    long noteStride() {
        return noteStride;
    }

    boolean hasNotes() {
        return hasNotes;
    }

    /** The marks that some cell of the frame has. */
    List<CellMark> marks() {
        return marks;
    }

    /** Whether some cell shows a signal other than 0. */
    boolean hasSignals() {
        return hasSignals;
    }

    /** By the name of a column of the cells. Empty if there is no cell. */
    Map<String, ValueRange> ranges() {
        return ranges;
    }

    byte[] packed() {
        return packed;
    }

    private static int mostCells(int traits, int variables) {
        int plainSize = TRAITS_PER_CELL_SIZE * VARIABLES_PER_CELL_SIZE;
        int size = plainSize + traits * VARIABLES_PER_CELL_SIZE + variables * TRAITS_PER_CELL_SIZE;
        return MOST_CELLS * plainSize / size;
    }

    private static void addCells(Block block, List<Cell> cells, WorldView world) {
        int steps = positionSteps(cells);
        int goalSteps = Math.max(1, steps / 4);
        block.table("cells", cells)
                .deltas("id", WHOLE, cell -> (double) cell.id())
                .deltas("parent", WHOLE, cell -> (double) cell.parentId().orElse(0))
                .deltas("ageTicks", WHOLE, cell -> cell.age() / world.tickSeconds())
                .column("colony", WHOLE, cell -> cell.colony().index())
                .deltas("x", steps, Cell::x)
                .deltas("y", steps, Cell::y)
                .deltas("radius", THOUSANDTHS, Cell::radius)
                .column("health", THOUSANDTHS, Cell::health)
                .deltas("maxHealth", THOUSANDTHS, cell -> cell.trait(Trait.MAX_HEALTH))
                .column("unfedTicks", WHOLE, cell -> cell.secondsUnfed() / world.tickSeconds())
                .deltas("starveAfter", THOUSANDTHS, cell -> cell.trait(Trait.STARVE_AFTER))
                .column("isResting", WHOLE, cell -> cell.isResting() ? 1 : 0)
                .column("activity", WHOLE, ReplayFrame::activityIndex)
                .column("target", WHOLE, cell -> (double) cell.targetId().orElse(0))
                .column("goalDx", goalSteps, cell -> cell.goalX() - cell.x())
                .column("goalDy", goalSteps, cell -> cell.goalY() - cell.y());
    }

    /** A column that would be all zeros is left out, so a plain run pays nothing for it. Species count from 1. */
    private static void addOptionalColumns(Block.Table<Cell> cells, List<CellMark> marks, List<String> species) {
        marks.forEach(mark -> cells.column(mark.column(), WHOLE, cell -> mark.isOn(cell) ? 1 : 0));
        if (!species.isEmpty()) {
            cells.column(
                    "species",
                    WHOLE,
                    cell -> 1 + cell.species().map(species::indexOf).orElse(-1));
        }
    }

    /** Those that can colour a cell. Variables go by number, since a name need not be ASCII. */
    private void addValues(Block.Table<Cell> table, List<Cell> cells, List<Trait> traits, List<String> variables) {
        for (Trait trait : traits) {
            String column = "trait:" + trait.key();
            double most = noteRange(column, cells, cell -> cell.trait(trait));
            table.deltas(column, traitSteps(most), cell -> cell.trait(trait));
        }
        for (int index = 0; index < variables.size(); index++) {
            String name = variables.get(index);
            noteRange("variable:" + index, cells, cell -> cell.variable(name));
            table.exact("variable:" + index, cell -> cell.variable(name));
        }
        noteRange("signal", cells, Cell::signal);
        if (hasSignals) {
            table.exact("signal", Cell::signal);
        }
    }

    /** Returns the largest value, or 0 with no cells. */
    private double noteRange(String column, List<Cell> cells, ToDoubleFunction<Cell> value) {
        Optional<ValueRange> range = ValueRange.of(cells, value);
        range.ifPresent(known -> ranges.put(column, known));
        return range.map(ValueRange::most).orElse(0.0);
    }

    /** Thousandths, or finer for a small trait such as a death rate, which would else be all of one colour. */
    private static int traitSteps(double most) {
        int steps = THOUSANDTHS;
        while (most * steps < THOUSANDTHS && steps <= Integer.MAX_VALUE / TENTHS) {
            steps *= TENTHS;
        }
        return steps;
    }

    private static void addHolders(Block block, List<Objective> objectives) {
        if (!objectives.isEmpty()) {
            block.table("objectives", objectives)
                    .column(
                            "holder",
                            WHOLE,
                            objective -> objective.holder().map(Colony::index).orElse(-1));
        }
    }

    private static void addBases(Block block, List<Food> bases, List<String> kinds) {
        if (kinds.size() > 1) {
            block.table("bases", bases).column("kind", WHOLE, base -> kinds.indexOf(base.kind()));
        }
        block.table("bases", bases)
                .deltas("x", THOUSANDTHS, Food::x)
                .deltas("y", THOUSANDTHS, Food::y)
                .deltas("radius", THOUSANDTHS, Food::radius)
                .column("amount", WHOLE, base -> Math.floor(base.amount()))
                .deltas("fullAmount", TENTHS, Food::fullAmount)
                .deltas("seats", WHOLE, Food::seats)
                .column("seatsTaken", WHOLE, Food::seatsTaken);
    }

    /** Steps per unit. They depend on the cells' size and not on the world's, so a wide world is as sharp. */
    private static int positionSteps(List<Cell> cells) {
        double smallest = cells.stream().mapToDouble(Cell::radius).min().orElse(1);
        return (int) Math.max(4, Math.ceil(STEPS_PER_RADIUS / smallest));
    }

    @SuppressWarnings("EnumOrdinal") // The page's header lists the names in the same order.
    private static int activityIndex(Cell cell) {
        return cell.activity().ordinal();
    }
}

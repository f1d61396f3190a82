package org.cellcolony.internal.scenario;

import java.util.ArrayList;
import java.util.List;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.terrain.Squares;
import org.cellcolony.internal.terrain.TerrainGrid;

/**
 * An entry of {@code fields}.
 *
 * @param mesh the side of a square
 * @param diffusion square units a second
 * @param decay a rate, a second
 * @param concentration at the start, outside walls
 */
public record FieldPlan(
        String name, double mesh, double diffusion, double decay, double concentration, List<Source> sources) {
    /** The most that one square holds, which leaves a long room for the sums of a substep. */
    public static final double MOST_IN_A_SQUARE = 1e9;

    public static final Range AMOUNT = Range.of(0, MOST_IN_A_SQUARE);

    private static final int MOST_FIELDS = 16;
    private static final int MOST_SQUARES = 100_000_000;
    private static final int MOST_SUBSTEPS = 1000;
    private static final Range MESH = Range.of(0.001, 1e6);

    /** What a square gives each neighbour in a substep, at most. It keeps as much, so nothing oscillates or goes below 0. */
    private static final double MOST_SHARE = 0.2;

    /** The rest of the heap is for the cells, and for the copies that a snapshot or a frame takes. */
    private static final int HEAP_PER_FIELD_BYTE = 4;

    private static final int BYTES_PER_SQUARE = Long.BYTES + 1;

    /** The headers of its array and of its lists of walls. */
    private static final int BYTES_PER_ROW = 104;

    /** An amount at the start and a rate a second, each spread evenly over the area. */
    public record Source(FieldArea area, double amount, double rate) {}

    static List<FieldPlan> readAll(
            Section root, Blueprint.Arena arena, TerrainGrid terrain, VariablePlans.Both variables) {
        List<FieldPlan> fields = new ArrayList<>();
        root.sections("fields", entry -> {
            long problems = entry.problemCount();
            FieldPlan field = read(entry, arena, terrain);
            field.checkName(entry, fields, variables);
            fields.add(field);
            if (entry.problemCount() == problems && fields.size() <= MOST_FIELDS) {
                field.checkSize(entry, arena, fields);
            }
            return field;
        });
        ScenarioReader.checkLimit(root, "fields", fields.size(), "fields", MOST_FIELDS);
        return List.copyOf(fields);
    }

    private static FieldPlan read(Section entry, Blueprint.Arena arena, TerrainGrid terrain) {
        return new FieldPlan(
                entry.requireText("name"),
                entry.requireNumber("mesh", MESH, MESH.max()),
                entry.number("diffusion", Range.of(0, 1e15), 0),
                entry.number("decay", Range.of(0, 1e9), 0),
                entry.number("concentration", AMOUNT, 0),
                entry.sections("sources", source -> readSource(source, arena, terrain)));
    }

    private static Source readSource(Section entry, Blueprint.Arena arena, TerrainGrid terrain) {
        FieldArea area = FieldArea.read(entry);
        if (!area.point().isEmpty()) {
            EditCheck.checkInside(area.point().get(0), area.point().get(1), arena, EditCheck.Complaints.of(entry));
            Placement.at(area.point().get(0), area.point().get(1)).checkOutsideWalls(entry, terrain);
        }
        if (!entry.has("amount") && !entry.has("rate")) {
            entry.reject("give an 'amount' for the start, or a 'rate' for each second");
        }
        Source source = new Source(area, entry.number("amount", AMOUNT, 0), entry.number("rate", AMOUNT, 0));
        if (source.rate * arena.tickSeconds() > AMOUNT.max()) {
            entry.reject(
                    "rate",
                    "this is over the limit of " + Words.grouped(AMOUNT.max()) + " a tick; count in a larger unit");
        }
        return source;
    }

    private void checkName(Section entry, List<FieldPlan> earlier, VariablePlans.Both variables) {
        if (!entry.has("name")) {
            return;
        }
        VariablePlans.flawOfName(name).ifPresent(flaw -> entry.reject("name", flaw));
        if (earlier.stream().anyMatch(other -> other.name.equals(name))) {
            entry.reject("name", "two fields are named " + Words.quote(name) + "; each needs a name of its own");
        } else if (VariablePlans.isTaken(name) || variables.has(name)) {
            entry.reject("name", Words.quote(name) + " is a variable, or what every cell has; choose another name");
        }
    }

    /** Takes the fields up to and including this one. */
    private void checkSize(Section entry, Blueprint.Arena arena, List<FieldPlan> fields) {
        double squares = squares(arena);
        double bytes = fields.stream().mapToDouble(field -> field.bytes(arena)).sum();
        long heap = Runtime.getRuntime().maxMemory();
        String tooFine = "the field " + Words.quote(name) + " would have " + Words.grouped(squares) + " squares";
        if (squares > MOST_SQUARES) {
            entry.reject(
                    "mesh", tooFine + ", over the limit of " + Words.grouped(MOST_SQUARES) + "; give it a wider mesh");
        } else if (bytes * HEAP_PER_FIELD_BYTE > heap) {
            entry.reject(
                    "mesh",
                    tooFine + ", and the fields " + Words.grouped((long) bytes >> 20)
                            + " MB, over a quarter of Java's heap of "
                            + Words.grouped(heap >> 20)
                            + " MB; give it a wider mesh, or Java more with -Xmx, which the command takes in JAVA_OPTS");
        } else if (substeps(arena) > MOST_SUBSTEPS) {
            entry.reject(
                    "diffusion",
                    "the field " + Words.quote(name) + " would need " + Words.grouped(substeps(arena))
                            + " substeps a tick, over the limit of " + Words.grouped(MOST_SUBSTEPS)
                            + "; give it a wider mesh or less diffusion, or the world shorter ticks");
        }
        if (concentration * mesh * mesh > MOST_IN_A_SQUARE) {
            entry.reject("concentration", overflow());
        }
    }

    double squares(Blueprint.Arena arena) {
        return columns(arena) * rows(arena);
    }

    private double columns(Blueprint.Arena arena) {
        return Squares.countAlong(arena.width(), mesh);
    }

    private double rows(Blueprint.Arena arena) {
        return Squares.countAlong(arena.height(), mesh);
    }

    private double bytes(Blueprint.Arena arena) {
        return rows(arena) * (columns(arena) * BYTES_PER_SQUARE + BYTES_PER_ROW);
    }

    /** In a tick. A double, since an unchecked field could overflow a long. */
    public double substeps(Blueprint.Arena arena) {
        return Math.ceil(sharePerTick(arena) / MOST_SHARE);
    }

    /** What a square gives each neighbour, summed over the substeps of a tick. */
    public double sharePerTick(Blueprint.Arena arena) {
        return diffusion * arena.tickSeconds() / (mesh * mesh);
    }

    /** The complaint about a square that would hold too much. */
    public String overflow() {
        return "a square of the field " + Words.quote(name) + " would hold more than the limit of "
                + Words.grouped(MOST_IN_A_SQUARE) + "; count in a larger unit";
    }
}

package org.cellcolony.internal.snapshot;

import static org.cellcolony.internal.document.Range.FINITE;
import static org.cellcolony.internal.encoding.ValueReader.LENGTH;
import static org.cellcolony.internal.encoding.ValueReader.check;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.encoding.ValueReader;
import org.cellcolony.internal.order.Script;
import org.cellcolony.internal.order.ScriptReader;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.NatureReader;
import org.cellcolony.internal.scenario.ScenarioReader;
import org.cellcolony.internal.state.Bases;
import org.cellcolony.internal.state.CellPart;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.ColonyCounters;
import org.cellcolony.internal.state.Ending;
import org.cellcolony.internal.state.FieldAmounts;
import org.cellcolony.internal.state.StateHash;
import org.cellcolony.internal.state.Traits;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.rules.Activity;
import org.cellcolony.rules.Trait;

/**
 * Reads what {@link BodyWriter} wrote. Each value is checked, and the world must hash as it did when it was saved.
 */
final class BodyReader {

    /** Leaves room for the sum of any two. */
    private static final long LARGEST = Long.MAX_VALUE / 4;

    private final ValueReader in;

    /** So that the cells of a kind share one object again. */
    private final Map<List<Object>, Traits> kinds = new HashMap<>();

    /** Compared by identity, which is all that sharing needs. */
    private static final class TraitValues {
        final Map<Trait, Double> values = NatureReader.defaultTraits();
    }

    BodyReader(ValueReader in) {
        this.in = in;
    }

    /** Takes the file's format version. Format 1 lacks the files, the edited setting, the unnamed and the additions, and formats 1 and 2 the ecology. */
    Saved read(int format, int rules) throws IOException {
        check(format >= 1, "there is no format version " + format);
        Node scenario = DocumentParser.parse(in.readText(), "scenario.json");
        Blueprint original = ScenarioReader.read(scenario, PolicyCatalog.EMPTY);
        Map<String, byte[]> files = new TreeMap<>();
        for (int left = format == 1 ? 0 : in.readCount(Short.MAX_VALUE); left > 0; left--) {
            files.put(in.readText(), in.readBlock());
        }
        Blueprint blueprint = format == 1 ? original : EditedSetting.read(original, in);
        List<Optional<PolicySpec>> policies = new ArrayList<>();
        while (policies.size() < blueprint.colonies().size()) {
            policies.add(in.readBoolean() ? Optional.of(readPolicy()) : Optional.empty());
        }
        List<Script.HandedIn> unnamed = new ArrayList<>();
        for (int left = format == 1 ? 0 : in.readCount(policies.size()); left > 0; left--) {
            unnamed.add(new Script.HandedIn(in.readText(), in.readText()));
        }
        WorldState state = new WorldState(blueprint, in.readLong());
        readCounters(state);
        if (format > 1) {
            readAdditions(state);
        }
        if (format > 2) {
            readEcology(state);
        }
        for (int left = in.readCount(Integer.MAX_VALUE); left > 0; left--) {
            readBase(state, format);
        }
        for (int left = in.readCount(state.arena.maxCells()); left > 0; left--) {
            readCell(state);
        }
        state.orders.restore(readScript(), readScript(), state.tick);
        check(
                in.readLong() == StateHash.of(state) && in.read() < 0,
                "the world does not have the hash that it was saved with");
        return new Saved(scenario, original, files, List.copyOf(policies), unnamed, state, rules);
    }

    private PolicySpec readPolicy() throws IOException {
        PolicySpec spec = PolicySpec.of(in.readText());
        for (int left = in.readCount(Short.MAX_VALUE); left > 0; left--) {
            spec = spec.with(in.readText(), in.readDouble());
        }
        return spec.withData(in.readBlock());
    }

    private void readCounters(WorldState state) throws IOException {
        state.turnTo(in.readLong(0, LARGEST));
        state.nextId = in.readLong(1, LARGEST);
        state.cellSteps = in.readLong();
        state.replayTicks = in.readLong();
        state.carriedTicks = in.readDouble(Range.of(-1, 1));
        state.isFull = in.readBoolean();
        for (ColonyCounters own : state.counters) {
            own.splits = in.readLong();
            own.meals = in.readLong();
            own.starved = in.readLong();
            own.aged = in.readLong();
            own.killed = in.readLong();
            own.impossibleIntentions = in.readLong();
            own.lastLossTick = in.readLong();
        }
        for (int objective = 0; objective < state.holders.length; objective++) {
            state.holders[objective] = in.readInt();
            check(
                    state.holders[objective] >= WorldState.NOBODY && state.holders[objective] < state.counters.length,
                    "an objective has no such holder");
        }
    }

    private void readAdditions(WorldState state) throws IOException {
        for (double[] numbers : List.of(state.variables, state.boards)) {
            for (int index = 0; index < numbers.length; index++) {
                numbers[index] = in.readDouble(FINITE);
            }
        }
        state.drawingEdits = in.readLong(0, LARGEST);
        SortedMap<String, Long> issuers = new TreeMap<>();
        for (int left = in.readCount(Integer.MAX_VALUE); left > 0; left--) {
            issuers.put(in.readText(), in.readLong());
        }
        state.issuers = issuers;
        if (in.readBoolean()) {
            String reason = in.readText();
            String winner = in.readText();
            check(winner.isEmpty() || state.blueprint.indexOf(winner) >= 0, "the winner is no colony");
            state.ending = new Ending(reason, winner.isEmpty() ? null : winner);
        }
    }

    private void readEcology(WorldState state) throws IOException {
        for (ColonyCounters own : state.counters) {
            own.chanceDeaths = in.readLong();
        }
        for (FieldAmounts field : state.fields) {
            for (int square = 0; square < field.squares.count(); square++) {
                field.set(square, in.readLong(0, LARGEST));
            }
        }
    }

    private void readBase(WorldState state, int format) throws IOException {
        Bases bases = state.bases;
        int base = bases.append(readNextId(bases.id, bases.count, state));
        bases.fullAmount[base] = in.readLong(0, LARGEST);
        bases.amount[base] = in.readLong(0, bases.fullAmount[base]);
        bases.regrowth[base] = in.readLong(0, bases.fullAmount[base]);
        bases.x[base] = in.readDouble(state.arena.xRange());
        bases.y[base] = in.readDouble(state.arena.yRange());
        bases.radius[base] = in.readDouble(LENGTH);
        bases.seats[base] = in.readCount(Integer.MAX_VALUE);
        bases.kind[base] = format > 2 ? in.readUnsignedByte() : 0;
        check(bases.kind[base] < state.blueprint.declared().foodKinds().size(), "a base is of no kind");
    }

    private void readCell(WorldState state) throws IOException {
        Cells cells = state.cells;
        int cell = cells.append(readNextId(cells.id, cells.count, state));
        cells.parent[cell] = in.readLong();
        int seat = state.bases.find(in.readLong(), Cells.NONE);
        cells.seat[cell] = seat;
        check(
                seat == Cells.NONE || ++state.bases.seatsTaken[seat] <= state.bases.seats[seat],
                "a base has too many cells seated");
        cells.colony[cell] = in.readUnsignedByte();
        check(cells.colony[cell] < state.counters.length, "a cell has no colony");
        state.countersOf(cell).population++;
        TraitValues traits = in.readShared(TraitValues.class, this::readTraits);
        cells.x[cell] = in.readDouble(state.arena.xRange());
        cells.y[cell] = in.readDouble(state.arena.yRange());
        cells.health[cell] = in.readLong(0, LARGEST);
        cells.birthTick[cell] = in.readLong(0, state.tick);
        cells.mealTick[cell] = in.readLong(0, state.tick);
        cells.wakeTick[cell] = in.readLong(0, LARGEST);
        cells.meals[cell] = in.readCount(Integer.MAX_VALUE);
        readIntention(state, cell);
        cells.traits[cell] = state.startingTraits(cells.colony[cell], Blueprint.NO_SPECIES);
        for (int code = in.readUnsignedByte(); code != CellPart.END; code = in.readUnsignedByte()) {
            partWith(code, cells).read(cell, in);
        }
        Traits starting = cells.traits[cell];
        cells.traits[cell] = kinds.computeIfAbsent(
                List.of(traits, cells.colony[cell], starting.species),
                unused -> starting.with(traits.values, state.arena));
    }

    private void readIntention(WorldState state, int cell) throws IOException {
        Cells cells = state.cells;
        Activity activity = in.readConstant(Activity.class);
        cells.setActivity(cell, activity);
        cells.goalX[cell] = in.readDouble(FINITE);
        cells.goalY[cell] = in.readDouble(FINITE);
        cells.arrival[cell] = in.readDouble(LENGTH);
        cells.target[cell] = in.readLong();
        boolean hasTarget = cells.target[cell] != Cells.NO_ID;
        boolean canLast = switch (activity) {
            case ATTACK, WALK_TO_BASE -> hasTarget;
            case IDLE, WALK_TO_POINT, PATROL -> !hasTarget;
            case EAT -> false; // It ends within its tick.
        };
        check(canLast && (activity == Activity.IDLE || !state.isResting(cell)), "a cell has an impossible intention");
    }

    private TraitValues readTraits() throws IOException {
        TraitValues traits = new TraitValues();
        for (int left = in.readCount(traits.values.size()); left > 0; left--) {
            Trait trait = in.readConstant(Trait.class);
            traits.values.put(trait, in.readDouble(NatureReader.rangeOf(trait)));
        }
        return traits;
    }

    private static CellPart partWith(int code, Cells cells) {
        for (CellPart part : cells.parts) {
            if (part.code() == code) {
                return part;
            }
        }
        throw new InvalidInputException("a cell has an unknown part");
    }

    private Script readScript() throws IOException {
        return ScriptReader.read(DocumentParser.parse(in.readText(), "orders.json"));
    }

    private long readNextId(long[] ids, int count, WorldState state) throws IOException {
        return in.readLong(count == 0 ? 1 : ids[count - 1] + 1, state.nextId - 1);
    }
}

package org.cellcolony.internal.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.order.Script;
import org.cellcolony.internal.order.ScriptReader;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.NatureReader;
import org.cellcolony.internal.scenario.PolicyCatalog;
import org.cellcolony.internal.scenario.ScenarioReader;
import org.cellcolony.internal.state.Bases;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.ColonyCounters;
import org.cellcolony.internal.state.Condition;
import org.cellcolony.internal.state.StandingOrder;
import org.cellcolony.internal.state.StateHash;
import org.cellcolony.internal.state.Traits;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.order.Order;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.rules.Activity;
import org.cellcolony.rules.Trait;

/**
 * Reads what {@link BodyWriter} wrote. No count is trusted: memory is taken only as data arrives, each value is
 * checked, and the world must hash as it did when it was saved.
 */
final class BodyReader {
    private static final Range FINITE = Range.of(-Double.MAX_VALUE, Double.MAX_VALUE);
    private static final Range LENGTH = Range.of(0, Double.MAX_VALUE);

    /** Leaves room for the sum of any two. */
    private static final long LARGEST = Long.MAX_VALUE / 4;

    private final DataInputStream in;
    private final List<Object> numbered = new ArrayList<>();
    /** So that the cells of a kind share one object again. */
    private final Map<List<Object>, Traits> kinds = new HashMap<>();

    /** Of the cell being read. */
    private int species;

    /** Compared by identity, which is all that sharing needs. */
    private static final class TraitValues {
        final Map<Trait, Double> values = NatureReader.defaultTraits();
    }

    BodyReader(DataInputStream in) {
        this.in = in;
    }

    Saved read() throws IOException {
        Node scenario = DocumentParser.parse(readText(), "scenario.json");
        Blueprint blueprint = ScenarioReader.read(scenario, PolicyCatalog.EMPTY);
        List<Optional<PolicySpec>> policies = new ArrayList<>();
        while (policies.size() < blueprint.colonies().size()) {
            policies.add(in.readBoolean() ? Optional.of(readPolicy()) : Optional.empty());
        }
        WorldState state = new WorldState(blueprint, in.readLong());
        readCounters(state);
        for (int left = readCount(Integer.MAX_VALUE); left > 0; left--) {
            readBase(state);
        }
        for (int left = readCount(state.arena.maxCells()); left > 0; left--) {
            readCell(state);
        }
        state.orders.restore(readScript(), readScript(), state.tick);
        check(
                in.readLong() == StateHash.of(state) && in.read() < 0,
                "the world does not have the hash that it was saved with");
        return new Saved(scenario, List.copyOf(policies), state);
    }

    private PolicySpec readPolicy() throws IOException {
        PolicySpec spec = PolicySpec.of(readText());
        for (int left = readCount(Short.MAX_VALUE); left > 0; left--) {
            spec = spec.with(readText(), in.readDouble());
        }
        return spec.withData(readBytes());
    }

    private void readCounters(WorldState state) throws IOException {
        state.turnTo(readLong(0, LARGEST));
        state.nextId = readLong(1, LARGEST);
        state.cellSteps = in.readLong();
        state.replayTicks = in.readLong();
        state.carriedTicks = readDouble(Range.of(-1, 1));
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

    private void readBase(WorldState state) throws IOException {
        Bases bases = state.bases;
        int base = bases.append(readNextId(bases.id, bases.count, state));
        bases.fullAmount[base] = readLong(0, LARGEST);
        bases.amount[base] = readLong(0, bases.fullAmount[base]);
        bases.regrowth[base] = readLong(0, bases.fullAmount[base]);
        bases.x[base] = readDouble(state.arena.xRange());
        bases.y[base] = readDouble(state.arena.yRange());
        bases.radius[base] = readDouble(LENGTH);
        bases.seats[base] = readCount(Integer.MAX_VALUE);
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
        TraitValues traits = readTraits();
        cells.x[cell] = readDouble(state.arena.xRange());
        cells.y[cell] = readDouble(state.arena.yRange());
        cells.health[cell] = readLong(0, LARGEST);
        cells.birthTick[cell] = readLong(0, state.tick);
        cells.mealTick[cell] = readLong(0, state.tick);
        cells.wakeTick[cell] = readLong(0, LARGEST);
        cells.meals[cell] = readCount(Integer.MAX_VALUE);
        readIntention(state, cell);
        species = Blueprint.NO_SPECIES;
        for (int extra = in.readUnsignedByte(); extra != Extra.END; extra = in.readUnsignedByte()) {
            readExtra(extra, state, cell);
        }
        cells.traits[cell] = kinds.computeIfAbsent(
                List.of(traits, cells.colony[cell], species),
                unused -> state.startingTraits(cells.colony[cell], species).with(traits.values, state.arena));
    }

    private void readIntention(WorldState state, int cell) throws IOException {
        Cells cells = state.cells;
        Activity activity = readConstant(Activity.class);
        cells.setActivity(cell, activity);
        cells.goalX[cell] = readDouble(FINITE);
        cells.goalY[cell] = readDouble(FINITE);
        cells.arrival[cell] = readDouble(LENGTH);
        cells.target[cell] = in.readLong();
        boolean needsTarget = activity == Activity.ATTACK || activity == Activity.WALK_TO_BASE;
        check(
                activity != Activity.EAT
                        && needsTarget == (cells.target[cell] != Cells.NO_ID)
                        && (activity == Activity.IDLE || !state.isResting(cell)),
                "a cell has an impossible intention");
    }

    private void readExtra(int extra, WorldState state, int cell) throws IOException {
        Cells cells = state.cells;
        switch (extra) {
            case Extra.DUTY ->
                cells.setStandingOrder(
                        cell,
                        new StandingOrder(
                                readConstant(Order.Kind.class),
                                readDouble(FINITE),
                                readDouble(FINITE),
                                readDouble(LENGTH),
                                in.readLong(),
                                in.readLong()));
            case Extra.MEMORY -> cells.setMemory(cell, in.readUnsignedByte(), in.readFloat());
            case Extra.SPECIES -> species = readCount(state.blueprint.species().size() - 1);
            case Extra.CONDITION -> readCondition(cells.needCondition(cell));
            case Extra.ROUTE -> {
                check(!state.terrain.isPlain(), "a cell has a route in a world with no terrain");
                cells.routes.set(
                        cell,
                        readDouble(state.arena.xRange()),
                        readDouble(state.arena.yRange()),
                        readDouble(FINITE),
                        readDouble(FINITE),
                        in.readLong());
            }
            default -> throw new InvalidInputException("a cell has an unknown part");
        }
    }

    private void readCondition(Condition condition) throws IOException {
        condition.slow = readDouble(Range.of(0, 1));
        condition.slowUntil = in.readLong();
        condition.tauntUntil = in.readLong();
        for (int index = 0, count = readCount(condition.uses.length); index < count; index++) {
            condition.readyAt[index] = in.readLong();
            condition.uses[index] = in.readInt();
        }
    }

    private TraitValues readTraits() throws IOException {
        int number = readCount(numbered.size());
        if (number == numbered.size()) {
            TraitValues traits = new TraitValues();
            numbered.add(traits);
            for (int left = readCount(traits.values.size()); left > 0; left--) {
                Trait trait = readConstant(Trait.class);
                traits.values.put(trait, readDouble(NatureReader.rangeOf(trait)));
            }
        }
        return numbered(number, TraitValues.class);
    }

    private <E extends Enum<E>> E readConstant(Class<E> type) throws IOException {
        int number = readCount(numbered.size());
        if (number == numbered.size()) {
            numbered.add(Enum.valueOf(type, readText()));
        }
        return numbered(number, type);
    }

    private <T> T numbered(int number, Class<T> type) {
        check(type.isInstance(numbered.get(number)), "a number refers to a value of the wrong kind");
        return type.cast(numbered.get(number));
    }

    private Script readScript() throws IOException {
        return ScriptReader.read(DocumentParser.parse(readText(), "orders.json"));
    }

    private long readNextId(long[] ids, int count, WorldState state) throws IOException {
        return readLong(count == 0 ? 1 : ids[count - 1] + 1, state.nextId - 1);
    }

    private int readCount(int most) throws IOException {
        int count = in.readInt();
        check(count >= 0 && count <= most, "a count is out of range");
        return count;
    }

    private long readLong(long least, long most) throws IOException {
        long value = in.readLong();
        check(value >= least && value <= most, "a number is out of range");
        return value;
    }

    private double readDouble(Range range) throws IOException {
        return range.check("a number", in.readDouble());
    }

    private String readText() throws IOException {
        return new String(readBytes(), UTF_8);
    }

    private byte[] readBytes() throws IOException {
        int length = readCount(Integer.MAX_VALUE);
        byte[] bytes = in.readNBytes(length);
        check(bytes.length == length, "it ends too early");
        return bytes;
    }

    private static void check(boolean isSound, String problem) {
        if (!isSound) {
            throw new InvalidInputException(problem);
        }
    }
}

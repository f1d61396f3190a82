package org.cellcolony.internal.frame;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.cellcolony.event.Event;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.encoding.Digest;
import org.cellcolony.internal.encoding.ValueReader;
import org.cellcolony.internal.state.Bases;
import org.cellcolony.internal.state.ColonyCounters;
import org.cellcolony.internal.state.Ending;
import org.cellcolony.internal.state.FieldAmounts;
import org.cellcolony.internal.state.Standings;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.policy.Policy;
import org.cellcolony.rules.StopReason;
import org.jspecify.annotations.Nullable;

/** A frame as tables of whole numbers, which both ends of a wire have alike, so that a change can be told from them. */
public final class WireFrame {
    // The places in tables, which is also their order on the wire.
    static final int WORLD = 0;
    static final int COLONIES = 1;
    static final int BASES = 2;
    static final int CELLS = 3;
    static final int EVENTS = 4;
    static final int FIELDS = 5;
    static final int TABLES = 6;

    final WireSetting setting;
    final List<WireTable> tables;

    /** The reason that a rule gave, if one ended the run; and then those of {@link WireEvents#texts}. */
    final List<String> texts;

    /** Tells this frame from the others that a change could be based on. */
    final int fingerprint;

    WireFrame(WireSetting setting, List<WireTable> tables, List<String> texts) {
        this.setting = setting;
        this.tables = tables;
        this.texts = texts;
        Digest digest = new Digest().add(setting.hash);
        tables.subList(0, EVENTS).forEach(table -> table.addTo(digest));
        tables.get(FIELDS).addTo(digest);
        fingerprint = (int) digest.value();
    }

    /** An earlier frame only saves work. */
    @SuppressWarnings("ReferenceEquality") // Frames share their blueprint until an edit replaces it.
    public static WireFrame of(WorldState state, List<Event> events, @Nullable WireFrame earlier) {
        WirePositions positions = WirePositions.fitting(state.cells);
        return new WireFrame(
                earlier != null && earlier.setting.blueprint == state.blueprint
                        ? earlier.setting
                        : WireSetting.of(state.blueprint),
                List.of(
                        worldTable(state, positions),
                        colonyTable(state),
                        baseTable(state.bases),
                        new WireCells(state, positions).toTable(),
                        WireEvents.toTable(events, state, positions),
                        fieldTable(state)),
                Stream.concat(Stream.ofNullable(state.ending).map(Ending::reason), WireEvents.texts(events))
                        .toList());
    }

    private static WireTable worldTable(WorldState state, WirePositions positions) {
        LongStream head = LongStream.of(
                positions.exponent(),
                state.ending == null ? 0 : 1,
                state.seed,
                state.tick,
                state.cellSteps,
                WireRow.code(Standings.stopReason(state)),
                Standings.leader(state));
        return WireTable.of(
                1,
                Stream.of(
                                head,
                                Arrays.stream(state.holders).asLongStream(),
                                Arrays.stream(state.variables).mapToLong(WireRow::bits))
                        .flatMapToLong(numbers -> numbers)
                        .<IntToLongFunction>mapToObj(number -> row -> number)
                        .toList());
    }

    private static WireTable colonyTable(WorldState state) {
        ColonyCounters[] counters = state.counters;
        List<IntToLongFunction> columns = new ArrayList<>(List.of(
                colony -> counters[colony].splits,
                colony -> counters[colony].meals,
                colony -> counters[colony].starved,
                colony -> counters[colony].aged,
                colony -> counters[colony].killed,
                colony -> counters[colony].impossibleIntentions));
        IntStream.range(0, Policy.BOARD_SIZE)
                .forEach(index -> columns.add(colony -> WireRow.bits(state.boards[state.placeOnBoard(colony, index)])));
        columns.add(colony -> counters[colony].chanceDeaths);
        return WireTable.of(counters.length, columns);
    }

    /** A row for each square of each field in turn. */
    private static WireTable fieldTable(WorldState state) {
        long[] amounts = Stream.of(state.fields)
                .flatMap(field -> Stream.of(field.rows))
                .flatMapToLong(Arrays::stream)
                .toArray();
        return WireTable.of(amounts.length, List.of(square -> amounts[square]));
    }

    private static WireTable baseTable(Bases bases) {
        return WireTable.of(
                bases.slotsById(),
                base -> bases.id[base],
                List.of(
                        base -> WireRow.bits(bases.x[base]),
                        base -> WireRow.bits(bases.y[base]),
                        base -> WireRow.bits(bases.radius[base]),
                        base -> bases.amount[base],
                        base -> bases.fullAmount[base],
                        base -> bases.seats[base],
                        base -> bases.seatsTaken[base],
                        base -> bases.kind[base]));
    }

    /** A state that can be read as a frame's, but not stepped. */
    WorldState toState() {
        WireRow world = new WireRow(tables.get(WORLD), 0);
        WirePositions positions = readPositions(world);
        Ending ending = world.truth() ? new Ending(texts.iterator().next(), null) : null;
        WorldState state = new WorldState(setting.blueprint, world.whole());
        state.ending = ending;
        state.turnTo(world.whole());
        state.cellSteps = world.whole();
        int lastColony = state.counters.length - 1;
        state.told = new Standings.Told(world.constant(StopReason.values()), world.between(Standings.TIE, lastColony));
        Arrays.setAll(state.holders, objective -> world.between(WorldState.NOBODY, lastColony));
        Arrays.setAll(state.variables, variable -> world.number(Range.FINITE));
        for (int colony = 0; colony <= lastColony; colony++) {
            fillColony(state, colony, new WireRow(tables.get(COLONIES), colony));
        }
        for (int row = 0; row < tables.get(BASES).ids.length; row++) {
            fillBase(state, state.bases.append(tables.get(BASES).ids[row]), new WireRow(tables.get(BASES), row));
        }
        new WireCells(state, positions).addFrom(tables.get(CELLS));
        int row = 0;
        for (FieldAmounts field : state.fields) {
            for (int square = 0; square < field.squares.count(); square++) {
                field.set(square, new WireRow(tables.get(FIELDS), row++).whole());
            }
        }
        return state;
    }

    /** Takes the state that was read from this frame. */
    public List<Event> eventsIn(WorldState state) {
        Iterator<String> ofEvents = texts.listIterator(state.ending == null ? 0 : 1);
        return WireEvents.from(tables.get(EVENTS), ofEvents, state, readPositions(new WireRow(tables.get(WORLD), 0)));
    }

    private static WirePositions readPositions(WireRow world) {
        return new WirePositions(world.between(-WirePositions.MOST_EXPONENT, WirePositions.MOST_EXPONENT));
    }

    private static void fillColony(WorldState state, int colony, WireRow row) {
        ColonyCounters own = state.counters[colony];
        own.splits = row.whole();
        own.meals = row.whole();
        own.starved = row.whole();
        own.aged = row.whole();
        own.killed = row.whole();
        own.impossibleIntentions = row.whole();
        for (int index = 0; index < Policy.BOARD_SIZE; index++) {
            state.boards[state.placeOnBoard(colony, index)] = row.number(Range.FINITE);
        }
        own.chanceDeaths = row.hasMore() ? row.whole() : 0;
    }

    private static void fillBase(WorldState state, int base, WireRow row) {
        Bases bases = state.bases;
        bases.x[base] = row.number(state.arena.xRange());
        bases.y[base] = row.number(state.arena.yRange());
        bases.radius[base] = row.number(ValueReader.LENGTH);
        bases.amount[base] = row.whole();
        bases.fullAmount[base] = row.whole();
        bases.seats[base] = row.between(0, Integer.MAX_VALUE);
        bases.seatsTaken[base] = row.between(0, Integer.MAX_VALUE);
        bases.kind[base] = row.hasMore()
                ? row.between(0, state.blueprint.declared().foodKinds().size() - 1)
                : 0;
    }
}

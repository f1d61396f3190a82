package org.cellcolony.internal.frame;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.event.Event;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.order.Script;
import org.cellcolony.internal.order.ScriptReader;
import org.cellcolony.internal.order.ScriptWriter;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.state.EventRecord;
import org.cellcolony.internal.state.WorldState;

/** The table of a frame's events. A refusal also has its order as a text, in the form of a log. Each reason is a text too. */
final class WireEvents {
    private WireEvents() {}

    static WireTable toTable(List<Event> events, WorldState state, WirePositions positions) {
        List<String> species = state.blueprint.speciesNames();
        Stream<ToLongFunction<Event>> columns = Stream.of(
                event -> WireRow.code(Optional.of(event.kind())),
                event -> event.tick() - state.tick,
                Event::id,
                Event::otherId,
                event -> event.colony().map(state.blueprint::indexOf).orElse(WorldState.NOBODY),
                event -> event.species().map(species::indexOf).orElse(Blueprint.NO_SPECIES),
                event -> positions.steps(event.x()),
                event -> positions.steps(event.y()),
                event -> positions.steps(event.otherX()) - positions.steps(event.x()),
                event -> positions.steps(event.otherY()) - positions.steps(event.y()),
                event -> WireRow.bits(event.radius()),
                event -> WireRow.bits(event.amount()),
                event -> WireRow.code(event.cause()));
        return WireTable.of(
                events.size(),
                columns.<IntToLongFunction>map(column -> index -> column.applyAsLong(events.get(index)))
                        .toList());
    }

    static Stream<String> texts(List<Event> events) {
        return events.stream()
                .flatMap(event -> Stream.concat(
                        event.order().map(order -> ScriptWriter.toJson(Script.of(List.of(order), List.of()))).stream(),
                        event.reason().stream()));
    }

    static List<Event> from(WireTable table, Iterator<String> texts, WorldState state, WirePositions positions) {
        return IntStream.range(0, table.ids.length)
                .mapToObj(row -> from(new WireRow(table, row), texts, state, positions))
                .toList();
    }

    private static Event from(WireRow row, Iterator<String> texts, WorldState state, WirePositions positions) {
        Event.Kind kind = row.constant(Event.Kind.values()).orElseThrow();
        long tick = state.tick + row.whole();
        long id = row.whole();
        long otherId = row.whole();
        Optional<String> colony = nameIn(state.blueprint.colonyNames(), row);
        Optional<String> species = nameIn(state.blueprint.speciesNames(), row);
        long x = row.whole();
        long y = row.whole();
        boolean isRefusal = kind == Event.Kind.ORDER_REFUSED;
        return new EventRecord(
                kind,
                tick,
                id,
                otherId,
                colony,
                species,
                positions.value(x),
                positions.value(y),
                positions.value(x + row.whole()),
                positions.value(y + row.whole()),
                row.number(Range.FINITE),
                row.number(Range.FINITE),
                row.constant(Event.Cause.values()),
                isRefusal ? ScriptReader.parse(texts.next()).orders().stream().findFirst() : Optional.empty(),
                isRefusal || kind == Event.Kind.IMPOSSIBLE_INTENTION ? Optional.of(texts.next()) : Optional.empty());
    }

    private static Optional<String> nameIn(List<String> names, WireRow row) {
        int index = row.between(-1, names.size() - 1);
        return index < 0 ? Optional.empty() : Optional.of(names.get(index));
    }
}

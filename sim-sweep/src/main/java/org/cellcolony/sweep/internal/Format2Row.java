package org.cellcolony.sweep.internal;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.cellcolony.sweep.internal.plan.Keep;
import org.jspecify.annotations.Nullable;

/**
 * A row of a journal of format 2. It names its measures once, and each moment lists their values, with null for none.
 *
 * @param rules version 1 if it is missing
 * @param kept only on the way from an executor, and never in a journal
 */
record Format2Row(
        long run,
        @Nullable Integer rules,
        Row.Status status,
        String error,
        long tick,
        Names measures,
        @Nullable End end,
        List<Moment> series,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable
        Map<Keep, byte[]> kept) {

    record Names(List<String> world, List<String> colony) {}

    record End(
            String hash,
            String stopReason,
            String winner,

            @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable
            List<String> allies,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            List<String> neutrals,

            @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable
            String ending,

            Moment last) {}

    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"tick", "seconds", "world", "colonies"})
    record Moment(
            long tick, double seconds, List<@Nullable Double> world, Map<String, List<@Nullable Double>> colonies) {

        static Moment of(Row.Moment moment, Names names) {
            Map<String, List<@Nullable Double>> colonies = new LinkedHashMap<>();
            moment.colonies().forEach((colony, values) -> colonies.put(colony, inOrder(names.colony(), values)));
            return new Moment(moment.tick(), moment.seconds(), inOrder(names.world(), moment.world()), colonies);
        }

        Row.Moment toMoment(Names names) {
            Map<String, Map<String, Double>> named = new LinkedHashMap<>();
            colonies.forEach((colony, values) -> named.put(colony, byName(names.colony(), values)));
            return new Row.Moment(tick, seconds, byName(names.world(), world), named);
        }

        Row.Moment toLastMoment(Names names) {
            Row.Moment moment = toMoment(names);
            Map<String, Double> ofWorld = new LinkedHashMap<>();
            names.world().forEach(name -> ofWorld.put(name, moment.ofWorld(name)));
            return new Row.Moment(tick, seconds, ofWorld, moment.colonies());
        }
    }

    static Format2Row of(Row row) {
        Names names = namesIn(row);
        Row.End end = row.end();
        return new Format2Row(
                row.run(),
                row.rules(),
                row.status(),
                row.error(),
                row.tick(),
                names,
                end == null
                        ? null
                        : new End(
                                end.hash(),
                                end.stopReason(),
                                end.winner(),
                                end.allies(),
                                end.neutrals(),
                                end.ending(),
                                Moment.of(end.last(), names)),
                row.series().stream().map(moment -> Moment.of(moment, names)).toList(),
                row.kept());
    }

    Row toRow() {
        return new Row(
                run,
                Objects.requireNonNullElse(rules, 1),
                status,
                error,
                tick,
                end == null
                        ? null
                        : new Row.End(
                                end.hash(),
                                end.stopReason(),
                                end.winner(),
                                Objects.requireNonNullElse(end.allies(), List.of()),
                                end.neutrals(),
                                Objects.requireNonNullElse(end.ending(), ""),
                                end.last().toLastMoment(measures)),
                series.stream().map(moment -> moment.toMoment(measures)).toList(),
                Objects.requireNonNullElse(kept, Map.of()));
    }

    private static Names namesIn(Row row) {
        Set<String> world = new LinkedHashSet<>();
        Set<String> colony = new LinkedHashSet<>();
        // The last moment has all of the world's, in the order of their columns.
        if (row.end() != null) {
            world.addAll(row.end().last().world().keySet());
        }
        for (Row.Moment moment : row.moments()) {
            world.addAll(moment.world().keySet());
            moment.colonies().values().forEach(values -> colony.addAll(values.keySet()));
        }
        return new Names(List.copyOf(world), List.copyOf(colony));
    }

    private static List<@Nullable Double> inOrder(List<String> names, Map<String, Double> values) {
        List<@Nullable Double> listed = new ArrayList<>();
        names.forEach(
                name -> listed.add(Double.isNaN(values.getOrDefault(name, Double.NaN)) ? null : values.get(name)));
        return listed;
    }

    private static Map<String, Double> byName(List<String> names, List<@Nullable Double> listed) {
        Map<String, Double> values = new LinkedHashMap<>();
        for (int index = 0; index < names.size(); index++) {
            Double value = listed.get(index);
            if (value != null) {
                values.put(names.get(index), value);
            }
        }
        return values;
    }
}

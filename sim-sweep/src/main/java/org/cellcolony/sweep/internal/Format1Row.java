package org.cellcolony.sweep.internal;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A row of a journal of format 1, in which every value goes by its position. All are from rules version 1. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
@JsonPropertyOrder({"run", "status", "error", "tick", "end", "series"})
record Format1Row(
        long run,
        Row.Status status,
        String error,
        long tick,
        @Nullable End end,
        List<Moment> series) {
    private static final List<String> COUNTERS = List.of("population", "births", "meals", "starved", "aged", "killed");

    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"hash", "stopReason", "winner", "last"})
    record End(String hash, String stopReason, String winner, Moment last) {
        Row.End toEnd() {
            return new Row.End(hash, stopReason, winner, last.toMoment());
        }
    }

    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"tick", "seconds", "food", "colonies"})
    record Moment(long tick, double seconds, double food, List<ColonyValues> colonies) {
        Row.Moment toMoment() {
            Map<String, Map<String, Double>> byName = new LinkedHashMap<>();
            colonies.forEach(colony -> byName.put(colony.name(), colony.measures()));
            return new Row.Moment(tick, seconds, Map.of("food", food), byName);
        }
    }

    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"name", "counters", "means"})
    record ColonyValues(String name, List<Double> counters, Map<String, Double> means) {
        Map<String, Double> measures() {
            Map<String, Double> measures = new HashMap<>();
            for (int index = 0; index < COUNTERS.size(); index++) {
                measures.put(COUNTERS.get(index), counters.get(index));
            }
            means.forEach((trait, mean) -> measures.put("mean." + trait, mean));
            return measures;
        }
    }

    Row toRow() {
        return new Row(
                run,
                1,
                status,
                error,
                tick,
                end == null ? null : end.toEnd(),
                series.stream().map(Moment::toMoment).toList());
    }
}

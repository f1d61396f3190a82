package org.cellcolony.sweep.internal;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cellcolony.cli.internal.Counter;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/**
 * What one run gave. Its JSON form is that of the journal, so the order of the fields is fixed.
 *
 * @param error empty for a run that is ok
 * @param tick the last tick, or the one that failed
 * @param end present if the run is ok
 * @param series empty unless the run is ok and the plan asks for a series; then from tick 0 to the end
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
@JsonPropertyOrder({"run", "status", "error", "tick", "end", "series"})
public record Row(
        long run,
        Status status,
        String error,
        long tick,
        @Nullable End end,
        List<Moment> series) {
    private static final JsonMapper JSON = new JsonMapper();

    public enum Status {
        OK,
        FAILED,
        INVALID,
        TIMEOUT
    }

    /** The winner is empty text for a tie. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"hash", "stopReason", "winner", "last"})
    public record End(String hash, String stopReason, String winner, Moment last) {}

    /** A world at one tick. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"tick", "seconds", "food", "colonies"})
    public record Moment(long tick, double seconds, double food, List<Census> colonies) {
        public Optional<Census> colony(String name) {
            return colonies.stream().filter(each -> each.name().equals(name)).findFirst();
        }
    }

    /** A colony's counters in the order of {@link Counter}, and its mean of each heritable trait while it lives. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"name", "counters", "means"})
    public record Census(String name, List<Long> counters, Map<String, Double> means) {
        @SuppressWarnings("EnumOrdinal")
        public long count(Counter counter) {
            return counters.get(counter.ordinal());
        }

        /** The fields of a table, empty where there is no mean. */
        List<Object> meansOf(List<String> traits) {
            return traits.stream()
                    .<Object>map(trait -> means.containsKey(trait) ? means.get(trait) : "")
                    .toList();
        }
    }

    static Row unfinished(long run, Status status, long tick, String error) {
        return new Row(run, status, error, tick, null, List.of());
    }

    /** JSON in UTF-8, with no line feed in it. */
    public byte[] toBytes() {
        return JSON.writeValueAsBytes(this);
    }

    public static Row fromBytes(byte[] json) {
        return JSON.readValue(json, Row.class);
    }
}

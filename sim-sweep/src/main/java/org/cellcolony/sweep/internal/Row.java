package org.cellcolony.sweep.internal;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cellcolony.World;
import org.cellcolony.ai.internal.batch.RunResult;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/**
 * What one run gave.
 *
 * @param rules the version of the rules that it ran under
 * @param error empty for a run that is ok
 * @param tick the last tick, or the one that failed
 * @param end present if the run is ok
 * @param series empty unless the run is ok and the plan asks for a series; then from tick 0 to the end
 */
public record Row(
        long run,
        int rules,
        Status status,
        String error,
        long tick,
        @Nullable End end,
        List<Moment> series) implements RunResult {
    private static final JsonMapper JSON = new JsonMapper();

    public enum Status {
        OK,
        FAILED,
        INVALID,
        TIMEOUT
    }

    /**
     * How a run ended.
     *
     * @param winner empty text for a tie
     * @param allies the other colonies that won with it
     * @param ending the reason that a rule gave, or empty text
     */
    public record End(String hash, String stopReason, String winner, List<String> allies, String ending, Moment last) {
        public End(String hash, String stopReason, String winner, Moment last) {
            this(hash, stopReason, winner, List.of(), "", last);
        }
    }

    /**
     * A world at one tick, with its {@link org.cellcolony.Measures} by name. One that has no value is left out,
     * or NaN. The last moment of a run names all the world's, since the tables take their columns from it.
     *
     * @param colonies in the scenario's order
     */
    public record Moment(
            long tick, double seconds, Map<String, Double> world, Map<String, Map<String, Double>> colonies) {
        /** NaN if there is no value. */
        public double ofWorld(String measure) {
            return world.getOrDefault(measure, Double.NaN);
        }

        /** NaN if there is no such colony or value. */
        public double ofColony(String colony, String measure) {
            return colonies.getOrDefault(colony, Map.of()).getOrDefault(measure, Double.NaN);
        }
    }

    public static Row unfinished(long run, Status status, long tick, String error) {
        return new Row(run, World.rulesVersion(), status, error, tick, null, List.of());
    }

    /** The series, and then the last moment. */
    public List<Moment> moments() {
        return end == null
                ? series
                : Stream.concat(series.stream(), Stream.of(end.last())).toList();
    }

    @Override
    public boolean stands() {
        return status != Status.TIMEOUT;
    }

    @Override
    public byte[] toBytes() {
        return JSON.writeValueAsBytes(Format2Row.of(this));
    }

    /** A journal that was begun in format 1 keeps those rows, and gets the later ones after them. */
    public static Row fromBytes(byte[] json) {
        return json[0] == '['
                ? JSON.readValue(json, Format1Row.class).toRow()
                : JSON.readValue(json, Format2Row.class).toRow();
    }
}

package org.cellcolony.sweep.internal;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cellcolony.World;
import org.cellcolony.ai.internal.batch.RunResult;
import org.cellcolony.internal.document.Words;
import org.cellcolony.rules.StopReason;
import org.cellcolony.sweep.internal.plan.Keep;
import org.jspecify.annotations.Nullable;

/**
 * What one run gave.
 *
 * @param rules the version of the rules that it ran under
 * @param error empty for a run that is ok
 * @param tick the last tick, or the one that failed
 * @param end present if the run is ok
 * @param series empty unless the run is ok and the plan asks for a series; then from tick 0 to the end
 * @param kept the files that the plan keeps, from a run that is ok until they are in the folder; the tables are gzipped
 */
public record Row(
        long run,
        int rules,
        Status status,
        String error,
        long tick,
        @Nullable End end,
        List<Moment> series,
        Map<Keep, byte[]> kept)
        implements RunResult {
    public Row(long run, int rules, Status status, String error, long tick, @Nullable End end, List<Moment> series) {
        this(run, rules, status, error, tick, end, series, Map.of());
    }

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
     * @param neutrals null in a row that does not say, as of release 0.1.0
     * @param ending the reason that a rule gave, or empty text
     */
    public record End(
            String hash,
            String stopReason,
            String winner,
            List<String> allies,
            @Nullable List<String> neutrals,
            String ending,
            Moment last) {
        private static final Map<String, StopReason> REASONS =
                Stream.of(StopReason.values()).collect(Collectors.toMap(Words::of, reason -> reason));

        public End(String hash, String stopReason, String winner, Moment last) {
            this(hash, stopReason, winner, List.of(), null, "", last);
        }

        public End withNeutrals(List<String> names) {
            return new End(hash, stopReason, winner, allies, names, ending, last);
        }

        public StopReason reason() {
            return requireNonNull(REASONS.get(stopReason), stopReason);
        }

        /** Whether the run has this colony, and it could win. */
        public boolean isContender(String colony) {
            return last.colonies().containsKey(colony) && (neutrals == null || !neutrals.contains(colony));
        }

        public List<String> contenders() {
            return last.colonies().keySet().stream().filter(this::isContender).toList();
        }

        /** Whether there was anyone to beat. */
        public boolean isContest() {
            return contenders().size() > 1 + allies.size();
        }

        public boolean isWonBy(String colony) {
            return winner.equals(colony) || allies.contains(colony);
        }

        public boolean isOnTime() {
            return reason() == StopReason.TIME;
        }

        /** Whether it ended by itself, and not at a limit of time or of cells. */
        public boolean isDecided() {
            return !isOnTime() && reason() != StopReason.MAX_CELLS;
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

    public Row with(End other) {
        return new Row(run, rules, status, error, tick, other, series, kept);
    }

    public Row withoutFiles() {
        return new Row(run, rules, status, error, tick, end, series);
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
        return Job.JSON.writeValueAsBytes(Format2Row.of(this));
    }

    /** A journal that was begun in format 1 keeps those rows, and gets the later ones after them. */
    public static Row fromBytes(byte[] json) {
        return json[0] == '['
                ? Job.JSON.readValue(json, Format1Row.class).toRow()
                : Job.JSON.readValue(json, Format2Row.class).toRow();
    }
}

package org.cellcolony.ai.observe;

import java.util.List;
import java.util.stream.Stream;
import org.cellcolony.ai.internal.senses.Bearing;
import org.cellcolony.ai.internal.senses.Scales;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Seen;
import org.cellcolony.policy.SeenCell;
import org.cellcolony.policy.SeenFood;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;

/** Writes one cell's floats one after another, with directions in its own axes. */
final class FeatureWriter {
    /** The distance at which closeness reads one half. */
    private static final double HALF_RADII = 20;

    final Bearing bearing;
    private final Perception cell;
    private final float[] row;
    private int at;

    FeatureWriter(Perception cell, float[] row, int offset) {
        this.cell = cell;
        this.row = row;
        bearing = Bearing.of(cell);
        at = offset;
    }

    /** Takes groups such as {@code "base.:seen forward"}: a prefix, and the names that follow it. */
    static List<String> names(String... groups) {
        return Stream.of(groups)
                .map(group -> group.split(":", -1))
                .flatMap(group -> Stream.of(group[1].split(" ", -1)).map(name -> group[0] + name))
                .toList();
    }

    /** Writes seen, forward, left and closeness. */
    void putPlace(@Nullable Seen seen) {
        boolean hasDirection = seen != null && seen.distance() > 0;
        double dx = seen != null && hasDirection ? (seen.x() - cell.x()) / seen.distance() : 0;
        double dy = seen != null && hasDirection ? (seen.y() - cell.y()) / seen.distance() : 0;
        put(seen != null);
        put(bearing.forward(dx, dy));
        put(bearing.left(dx, dy));
        put(seen == null ? 0 : closeness(seen.distance()));
    }

    /** Writes its place, amount and freeSeats. */
    void putBase(@Nullable SeenFood base) {
        putPlace(base);
        putStock(base);
    }

    /** Writes amount and freeSeats. */
    void putStock(@Nullable SeenFood base) {
        put(base == null ? 0 : Scales.food(base.amount()));
        put(base == null ? 0 : Scales.share(base.freeSeats(), base.seats()));
    }

    /** Writes its place, health and isResting. */
    void putCell(@Nullable SeenCell other) {
        putPlace(other);
        put(other == null ? 0 : Scales.share(other.health(), other.trait(Trait.MAX_HEALTH)));
        put(other != null && other.isResting());
    }

    /** A script may show any number. */
    void putSignal(double signal) {
        put(Math.max(-1, Math.min(1, signal)));
    }

    double closeness(double distance) {
        return 1 / (1 + Math.max(0, distance) / (HALF_RADII * cell.radius()));
    }

    /** Leaves so many at 0. */
    void skip(int count) {
        at += count;
    }

    void put(boolean truth) {
        put(truth ? 1 : 0);
    }

    void put(double value) {
        row[at++] = (float) value;
    }
}

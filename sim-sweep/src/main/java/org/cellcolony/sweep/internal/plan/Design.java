package org.cellcolony.sweep.internal.plan;

import java.util.List;
import java.util.Optional;
import org.cellcolony.internal.document.Node;

/**
 * The points and seeds of a plan, each worked out from its number, so that a plan of any size takes no memory. The last
 * axis of the grid changes fastest, and a sample faster still.
 */
public record Design(long seed, long replicates, List<Axis> axes, Optional<Sample> sample) {
    /** R and spreadsheets keep whole numbers below this exact. */
    private static final long SEED_LIMIT = 1_000_000_000_000_000L;

    public enum Method {
        LHS,
        RANDOM
    }

    public record Sample(Method method, long count) {}

    /** Whether the axis takes its values from the sample, not from the grid. */
    public boolean isSampled(Axis axis) {
        return sample.isPresent() && axis instanceof Axis.Ranged;
    }

    public long points() {
        long points = sample.map(Sample::count).orElse(1L);
        for (Axis axis : axes) {
            points = Math.multiplyExact(points, isSampled(axis) ? 1 : ((Axis.Discrete) axis).size());
        }
        return points;
    }

    public long runs() {
        return Math.multiplyExact(points(), replicates);
    }

    public long run(long point, long replicate) {
        return replicate * points() + point;
    }

    public long pointOf(long run) {
        return run % points();
    }

    public long replicateOf(long run) {
        return run / points();
    }

    /** The same at every point of a replicate, and different for each replicate. */
    public long seedOf(long run) {
        return Shuffle.of(Draws.of(seed, -1), replicateOf(run), SEED_LIMIT);
    }

    /** The value of each axis at a point. */
    public List<Node> valuesAt(long point) {
        long draws = sample.map(Sample::count).orElse(1L);
        long rest = point / draws;
        Node[] values = new Node[axes.size()];
        for (int index = axes.size() - 1; index >= 0; index--) {
            if (isSampled(axes.get(index))) {
                values[index] = ((Axis.Ranged) axes.get(index)).valueAt(share(index, point % draws));
            } else {
                Axis.Discrete axis = (Axis.Discrete) axes.get(index);
                values[index] = axis.value(rest % axis.size());
                rest /= axis.size();
            }
        }
        return List.of(values);
    }

    private double share(int axis, long draw) {
        Sample drawn = sample.orElseThrow();
        long key = Draws.of(seed, axis);
        double unit = Draws.unit(Draws.of(key, -1), draw);
        return drawn.method() == Method.RANDOM
                ? unit
                : ((double) Shuffle.of(key, draw, drawn.count()) + unit) / (double) drawn.count();
    }
}

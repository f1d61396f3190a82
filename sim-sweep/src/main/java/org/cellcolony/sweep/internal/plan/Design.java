package org.cellcolony.sweep.internal.plan;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cellcolony.internal.document.Node;

/**
 * The points and seeds of a plan, each worked out from its number, so that a plan of any size takes no memory. The last
 * axis of the grid changes fastest, and a sample faster still.
 *
 * @param leaders for each axis, the first of the axes that it varies together with, or else itself
 */
public record Design(
        long seed, long replicates, List<Axis> axes, Optional<Sample> sample, Seeds seeds, List<Integer> leaders) {
    /** With fewer, the spread between replicates says little. */
    public static final int FEWEST_TELLING_REPLICATES = 5;

    /** R and spreadsheets keep whole numbers below this exact. */
    private static final long SEED_LIMIT = 1_000_000_000_000_000L;

    public enum Method {
        LHS,
        RANDOM,
        SOBOL
    }

    public enum Seeds {
        /** The same at every point of a replicate. */
        PAIRED,
        INDEPENDENT
    }

    public record Sample(Method method, long count) {}

    public Design with(List<Axis> otherAxes) {
        return new Design(seed, replicates, otherAxes, sample, seeds, leaders);
    }

    /** Whether the axis takes its values from the sample, not from the grid. */
    public boolean isSampled(Axis axis) {
        return sample.isPresent()
                && (axis instanceof Axis.Ranged || sample.get().method() == Method.SOBOL);
    }

    /** The axes that lead. Each stands for one thing that the plan varies. */
    public List<Integer> inputs() {
        return leaders.stream().distinct().toList();
    }

    /** The key of an axis and those that vary together with it, in the plan's order. */
    public List<String> keysWith(int axis) {
        return IntStream.range(0, axes.size())
                .filter(other -> leaders.get(other).equals(leaders.get(axis)))
                .mapToObj(other -> axes.get(other).key())
                .toList();
    }

    public Optional<Saltelli> saltelli() {
        return sample.filter(drawn -> drawn.method() == Method.SOBOL)
                .map(unused -> new Saltelli(inputs().size(), seeds == Seeds.INDEPENDENT));
    }

    /** The points that the sample gives to each point of the grid. Those of one draw lie side by side. */
    public long sampledPoints() {
        return sample.map(Sample::count).orElse(1L)
                * saltelli().map(Saltelli::points).orElse(1);
    }

    public long points() {
        long points = sampledPoints();
        for (int index = 0; index < axes.size(); index++) {
            if (leaders.get(index) == index && !isSampled(axes.get(index))) {
                points = Math.multiplyExact(points, ((Axis.Discrete) axes.get(index)).size());
            }
        }
        return points;
    }

    long longestAxis() {
        return axes.stream()
                .mapToLong(axis -> axis instanceof Axis.Discrete steps ? steps.size() : 0)
                .max()
                .orElse(0);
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

    /** No two replicates share one, and with independent seeds no two runs do. */
    public long seedOf(long run) {
        return Shuffle.of(Draws.of(seed, -1), seeds == Seeds.PAIRED ? replicateOf(run) : run, SEED_LIMIT);
    }

    /** The value of each axis at a point. */
    public List<Node> valuesAt(long point) {
        List<Integer> inputs = inputs();
        double[] shares = sharesAt(point % sampledPoints(), inputs);
        long[] steps = new long[inputs.size()];
        long rest = point / sampledPoints();
        for (int input = inputs.size() - 1; input >= 0; input--) {
            if (axes.get(inputs.get(input)) instanceof Axis.Discrete axis && !isSampled(axis)) {
                steps[input] = rest % axis.size();
                rest /= axis.size();
            }
        }
        Node[] values = new Node[axes.size()];
        for (int index = 0; index < values.length; index++) {
            Axis axis = axes.get(index);
            int input = inputs.indexOf(leaders.get(index));
            values[index] = isSampled(axis) ? axis.valueAt(shares[input]) : ((Axis.Discrete) axis).value(steps[input]);
        }
        return List.of(values);
    }

    private double[] sharesAt(long sampled, List<Integer> inputs) {
        Optional<Saltelli> scheme = saltelli();
        if (scheme.isPresent()) {
            int points = scheme.get().points();
            return scheme.get().shares(seed, sampled / points, (int) (sampled % points));
        }
        return inputs.stream()
                .mapToDouble(axis -> isSampled(axes.get(axis)) ? share(axis, sampled) : 0)
                .toArray();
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

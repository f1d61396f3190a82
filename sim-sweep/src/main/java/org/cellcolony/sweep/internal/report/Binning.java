package org.cellcolony.sweep.internal.report;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.cellcolony.internal.document.Node;
import org.cellcolony.sweep.internal.plan.Axis;
import org.cellcolony.sweep.internal.plan.Design;
import org.cellcolony.sweep.internal.plan.Scale;

/**
 * The bins of each charted axis. Groups of runs are numbered across the axes: 0 is all runs, then come the bins of the
 * first axis, those of the second, and so on.
 */
record Binning(List<Bins> axes) {
    /** An axis as the page sees it. */
    record Shown(List<String> labels, List<Double> centres, boolean isMerged, boolean isLog, int firstGroup) {}

    /** The finest binning that fits, with at most so many bins for an axis and never fewer than two. */
    static Binning finest(Design design, List<Axis> axes, int most, Predicate<Binning> fits) {
        Binning binning = new Binning(
                axes.stream().map(axis -> Bins.of(design, axis, most)).toList());
        return most <= 2 || fits.test(binning) ? binning : finest(design, axes, most * 3 / 4, fits);
    }

    /** The bin of each axis, given the values of a point. */
    int[] binsOf(List<Node> values) {
        int[] bins = new int[axes.size()];
        Arrays.setAll(bins, axis -> axes.get(axis).finder().applyAsInt(values.get(axis)));
        return bins;
    }

    /** The groups that a point is in. */
    int[] groupsOf(List<Node> values) {
        int[] bins = binsOf(values);
        int[] groups = new int[bins.length + 1];
        int first = 1;
        for (int axis = 0; axis < bins.length; axis++) {
            groups[axis + 1] = first + bins[axis];
            first += axes.get(axis).size();
        }
        return groups;
    }

    int groups() {
        return firstGroup(axes.size());
    }

    List<Shown> shown() {
        return IntStream.range(0, axes.size())
                .mapToObj(axis -> {
                    Bins bins = axes.get(axis);
                    return new Shown(
                            bins.labels(),
                            bins.centres(),
                            bins.isMerged(),
                            bins.scale() == Scale.LOG,
                            firstGroup(axis));
                })
                .toList();
    }

    private int firstGroup(int axis) {
        return 1 + axes.stream().limit(axis).mapToInt(Bins::size).sum();
    }
}

package org.cellcolony.sweep.internal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.plan.Axis;
import org.cellcolony.sweep.internal.plan.Design;

/** The comparisons that a design allows: between its points, and between the values of each axis. */
final class Comparisons {
    private static final int POINTS = -1;
    private static final int MOST_POINTS = 500;
    private static final int MOST_BINS = 24;

    /** Of the points, and again of all axes together. */
    private static final int MOST_DIFFERENCES = 30_000;

    private final Binning binning;
    private final List<Comparison> all = new ArrayList<>();

    Comparisons(Observations observations, List<Axis> axes, List<RunMeasure> measures) {
        Design design = observations.design();
        if (design.sample().isEmpty()
                && design.axes().size() > 1
                && design.points() > 1
                && design.points() <= MOST_POINTS) {
            List<String> labels = LongStream.range(0, design.points())
                    .mapToObj(point -> labelOf(design, point))
                    .toList();
            boolean isPaired = observations.kind() == Observations.Kind.REPLICATE;
            all.add(new Comparison(
                    POINTS, labels, baselinesFitting(labels.size(), measures.size()), isPaired, measures));
        }
        binning =
                Binning.finest(design, axes, MOST_BINS, tried -> pairsIn(tried) * measures.size() <= MOST_DIFFERENCES);
        for (int axis = 0; axis < axes.size(); axis++) {
            List<String> labels = binning.axes().get(axis).labels();
            if (labels.size() > 1 && !isConfounded(design, axes.get(axis))) {
                all.add(new Comparison(axis, labels, labels.size() - 1, observations.spans(axes.get(axis)), measures));
            }
        }
    }

    private static String labelOf(Design design, long point) {
        List<Node> values = design.valuesAt(point);
        return PageJson.clip(IntStream.range(0, values.size())
                .mapToObj(axis -> design.axes().get(axis) instanceof Axis.Counted
                        ? Words.of(PageJson.round(Double.parseDouble(Axis.label(values.get(axis)))))
                        : Axis.label(values.get(axis)))
                .collect(Collectors.joining(", ")));
    }

    /** Bins of a sampled axis differ in the other sampled axes too, and the spread between paired replicates misses that. */
    private static boolean isConfounded(Design design, Axis axis) {
        return design.seeds() == Design.Seeds.PAIRED
                && design.isSampled(axis)
                && design.inputs().stream()
                                .map(design.axes()::get)
                                .filter(design::isSampled)
                                .count()
                        > 1;
    }

    private static int baselinesFitting(int groups, int measures) {
        int baselines = 1;
        while (baselines < groups - 1 && pairs(groups, baselines + 1) * measures <= MOST_DIFFERENCES) {
            baselines++;
        }
        return baselines;
    }

    private static long pairsIn(Binning binning) {
        return binning.axes().stream()
                .mapToLong(bins -> pairs(bins.size(), bins.size()))
                .sum();
    }

    private static long pairs(long groups, long baselines) {
        return baselines * groups - baselines * (baselines + 1) / 2;
    }

    void add(long observation, long point, List<Node> values, RunReadings readings) {
        int[] bins = binning.binsOf(values);
        all.forEach(each -> each.add(observation, each.axis() == POINTS ? (int) point : bins[each.axis()], readings));
    }

    /** Call after the last run of each observation. */
    void close(long observation) {
        all.forEach(each -> each.close(observation));
    }

    List<Comparison.Shown> shown() {
        MeasureIntervals intervals = new MeasureIntervals();
        return all.stream().map(each -> each.shown(intervals)).toList();
    }
}

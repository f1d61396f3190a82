package org.cellcolony.sweep.internal.report;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The differences in each measure between groups of runs: the points of a grid, or the bins of an axis. Where every
 * observation has runs of every group, they are taken within each observation, which cancels the luck that those share.
 */
final class Comparison {
    /**
     * @param axis -1 if the groups are points
     * @param figures by measure, by baseline and by each later group: its difference from the baseline, and the low and
     *     the high end of that. Only the first groups are baselines if there are many.
     * @param leftOut by measure and group, the runs with no value. What is left of such a group may be no fair part of it.
     */
    record Shown(
            int axis,
            List<String> labels,
            boolean isPaired,
            List<List<List<double[]>>> figures,
            List<long[]> leftOut) {}

    private final int axis;
    private final List<String> labels;
    private final int baselines;
    private final boolean isPaired;
    private final List<RunMeasure> measures;
    private final long[][] leftOut;

    /** By measure and group. If the groups are paired, it is of the open observation alone. */
    private final MeanStatistics[][] ofGroups;

    /** By measure, baseline and later group. Empty unless the groups are paired. */
    private final MeanStatistics[][][] ofPairs;

    Comparison(int axis, List<String> labels, int baselines, boolean isPaired, List<RunMeasure> measures) {
        this.axis = axis;
        this.labels = labels;
        this.baselines = baselines;
        this.isPaired = isPaired;
        this.measures = measures;
        leftOut = new long[measures.size()][labels.size()];
        ofGroups = new MeanStatistics[measures.size()][];
        Arrays.setAll(ofGroups, unused -> MeanStatistics.array(labels.size()));
        ofPairs = new MeanStatistics[measures.size()][isPaired ? baselines : 0][];
        for (MeanStatistics[][] ofMeasure : ofPairs) {
            Arrays.setAll(ofMeasure, baseline -> MeanStatistics.array(labels.size() - baseline - 1));
        }
    }

    int axis() {
        return axis;
    }

    void add(long observation, int group, RunReadings readings) {
        for (int measure = 0; measure < measures.size(); measure++) {
            ofGroups[measure][group].add(observation, readings.value(measure));
            leftOut[measure][group] += Double.isNaN(readings.value(measure)) ? 1 : 0;
        }
    }

    /** Call after the last run of each observation. */
    void close(long observation) {
        for (int measure = 0; isPaired && measure < measures.size(); measure++) {
            double[] means = Stream.of(ofGroups[measure])
                    .mapToDouble(MeanStatistics::mean)
                    .toArray();
            for (int baseline = 0; baseline < baselines; baseline++) {
                for (int group = baseline + 1; group < means.length; group++) {
                    ofPairs[measure][baseline][group - baseline - 1].add(observation, means[group] - means[baseline]);
                }
            }
            ofGroups[measure] = MeanStatistics.array(labels.size());
        }
    }

    Shown shown(MeasureIntervals intervals) {
        return new Shown(
                axis,
                labels,
                isPaired,
                IntStream.range(0, measures.size())
                        .mapToObj(measure -> IntStream.range(0, baselines)
                                .mapToObj(baseline -> IntStream.range(baseline + 1, labels.size())
                                        .mapToObj(group -> figures(measure, baseline, group, intervals))
                                        .toList())
                                .toList())
                        .toList(),
                List.of(leftOut));
    }

    private double[] figures(int measure, int baseline, int group, MeasureIntervals intervals) {
        if (isPaired) {
            MeanStatistics differences = ofPairs[measure][baseline][group - baseline - 1];
            return PageJson.estimate(differences.mean(), intervals.ofPairs(measures.get(measure), differences));
        }
        MeanStatistics own = ofGroups[measure][group];
        MeanStatistics base = ofGroups[measure][baseline];
        return PageJson.estimate(own.mean() - base.mean(), intervals.ofDifference(measures.get(measure), own, base));
    }
}

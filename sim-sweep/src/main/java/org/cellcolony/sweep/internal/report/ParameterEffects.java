package org.cellcolony.sweep.internal.report;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cellcolony.ai.internal.Interval95;
import org.cellcolony.internal.document.Node;
import org.cellcolony.sweep.internal.plan.Axis;
import org.cellcolony.sweep.internal.plan.Design;

/** Each measure over all runs and in each bin of each axis, whatever the other axes are. */
final class ParameterEffects {
    private static final int MOST_BINS = 50;
    private static final int MOST_STATISTICS = 30_000;

    /** For each measure and group: mean, low end, high end, runs, observations, and runs left out as extinct. */
    record Shown(List<Binning.Shown> axes, List<List<double[]>> figures) {}

    private final List<RunMeasure> measures;
    private final Binning binning;
    private final MeanStatistics[][] allStatistics;

    ParameterEffects(Design design, List<Axis> axes, List<RunMeasure> measures) {
        this.measures = measures;
        binning = Binning.finest(design, axes, MOST_BINS, tried -> tried.groups() * measures.size() <= MOST_STATISTICS);
        allStatistics = new MeanStatistics[measures.size()][];
        Arrays.setAll(allStatistics, unused -> MeanStatistics.array(binning.groups()));
    }

    void add(long observation, List<Node> values, RunReadings readings) {
        for (int group : binning.groupsOf(values)) {
            for (int measure = 0; measure < measures.size(); measure++) {
                allStatistics[measure][group].add(observation, readings, measure);
            }
        }
    }

    Shown shown() {
        MeasureIntervals intervals = new MeasureIntervals();
        return new Shown(
                binning.shown(),
                IntStream.range(0, measures.size())
                        .mapToObj(measure -> Arrays.stream(allStatistics[measure])
                                .map(statistics -> figures(measures.get(measure), statistics, intervals))
                                .toList())
                        .toList());
    }

    private static double[] figures(RunMeasure measure, MeanStatistics statistics, MeasureIntervals intervals) {
        Interval95 interval = statistics.observations() < 2 ? Interval95.NONE : intervals.of(measure, statistics);
        return new double[] {
            PageJson.round(statistics.mean()),
            PageJson.round(interval.low()),
            PageJson.round(interval.high()),
            (double) statistics.runs(),
            (double) statistics.observations(),
            (double) statistics.extinctRuns()
        };
    }
}

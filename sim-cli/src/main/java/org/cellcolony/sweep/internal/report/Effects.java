package org.cellcolony.sweep.internal.report;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cellcolony.internal.document.Node;
import org.cellcolony.sweep.internal.Axis;
import org.cellcolony.sweep.internal.Design;

/** Each measure over all runs and in each bin of each axis, whatever the other axes are. */
final class Effects {
    private static final int MOST_BINS = 50;
    private static final int MOST_TALLIES = 30_000;

    /** For each measure and group: mean, low end, high end, runs and seeds. */
    record Shown(List<Binning.Shown> axes, List<List<double[]>> figures) {}

    private final List<Measure> measures;
    private final Binning binning;
    private final Tally[][] tallies;

    Effects(Design design, List<Axis> axes, List<Measure> measures) {
        this.measures = measures;
        binning = Binning.finest(design, axes, MOST_BINS, tried -> tried.groups() * measures.size() <= MOST_TALLIES);
        tallies = new Tally[measures.size()][binning.groups()];
        for (Tally[] ofMeasure : tallies) {
            Arrays.setAll(ofMeasure, unused -> new Tally());
        }
    }

    void add(long replicate, List<Node> values, double[] readings) {
        for (int group : binning.groupsOf(values)) {
            for (int measure = 0; measure < readings.length; measure++) {
                tallies[measure][group].add(replicate, readings[measure]);
            }
        }
    }

    Shown shown() {
        Intervals intervals = new Intervals();
        return new Shown(
                binning.shown(),
                IntStream.range(0, measures.size())
                        .mapToObj(measure -> Arrays.stream(tallies[measure])
                                .map(tally -> figures(measures.get(measure), tally, intervals))
                                .toList())
                        .toList());
    }

    private static double[] figures(Measure measure, Tally tally, Intervals intervals) {
        Intervals.Interval interval = tally.seeds() < 2 ? Intervals.Interval.NONE : intervals.of(measure, tally);
        return new double[] {
            PageJson.round(tally.mean()),
            PageJson.round(interval.low()),
            PageJson.round(interval.high()),
            (double) tally.runs(),
            (double) tally.seeds()
        };
    }
}

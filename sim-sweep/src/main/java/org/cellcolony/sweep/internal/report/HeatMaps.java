package org.cellcolony.sweep.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.cellcolony.internal.document.Node;
import org.cellcolony.sweep.internal.plan.Axis;
import org.cellcolony.sweep.internal.plan.Design;

/** The mean of each measure in each pair of bins of each two axes. */
final class HeatMaps {
    private static final int MOST_BINS = 24;
    private static final int MOST_MEANS = 120_000;

    /** Cells run through the bins of the second axis fastest. The means are by measure, then by cell, as are
     * the runs left out as extinct, for the measures that have any. */
    record Pair(int first, int second, List<Long> runs, List<double[]> means, Map<Integer, long[]> extinct) {}

    record Shown(List<Binning.Shown> axes, List<Pair> pairs) {}

    private final Binning binning;
    private final List<Grid> grids = new ArrayList<>();

    HeatMaps(Design design, List<Axis> axes, int measures) {
        binning = Binning.finest(design, axes, MOST_BINS, tried -> cells(tried) * measures <= MOST_MEANS);
        for (int first = 0; first < axes.size(); first++) {
            for (int second = first + 1; second < axes.size(); second++) {
                grids.add(new Grid(first, second, binning, measures));
            }
        }
    }

    void add(List<Node> values, RunReadings readings) {
        int[] bins = binning.binsOf(values);
        grids.forEach(grid -> grid.add(bins, readings));
    }

    Shown shown() {
        return new Shown(binning.shown(), grids.stream().map(Grid::shown).toList());
    }

    private static long cells(Binning binning) {
        long cells = 0;
        long earlierBins = 0;
        for (Bins bins : binning.axes()) {
            cells += earlierBins * bins.size();
            earlierBins += bins.size();
        }
        return cells;
    }

    private static final class Grid {
        private final int first;
        private final int second;
        private final int width;
        private final int measures;
        private final long[] runs;

        /** By cell, then by measure. */
        private final double[] sums;

        private final long[] counts;
        private final Map<Integer, long[]> extinct = new TreeMap<>();

        Grid(int first, int second, Binning binning, int measures) {
            this.first = first;
            this.second = second;
            this.measures = measures;
            width = binning.axes().get(second).size();
            runs = new long[binning.axes().get(first).size() * width];
            sums = new double[runs.length * measures];
            counts = new long[sums.length];
        }

        void add(int[] bins, RunReadings readings) {
            int cell = bins[first] * width + bins[second];
            runs[cell]++;
            for (int measure = 0; measure < measures; measure++) {
                if (!Double.isNaN(readings.value(measure))) {
                    sums[cell * measures + measure] += readings.value(measure);
                    counts[cell * measures + measure]++;
                } else if (readings.isExtinct(measure)) {
                    extinct.computeIfAbsent(measure, unused -> new long[runs.length])[cell]++;
                }
            }
        }

        Pair shown() {
            return new Pair(
                    first,
                    second,
                    Arrays.stream(runs).boxed().toList(),
                    IntStream.range(0, measures).mapToObj(this::means).toList(),
                    extinct);
        }

        private double[] means(int measure) {
            return IntStream.range(0, runs.length)
                    .map(cell -> cell * measures + measure)
                    .mapToDouble(at -> PageJson.round(sums[at] / (double) counts[at]))
                    .toArray();
        }
    }
}

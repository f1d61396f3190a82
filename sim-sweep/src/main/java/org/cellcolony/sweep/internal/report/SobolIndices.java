package org.cellcolony.sweep.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.cellcolony.ai.internal.Interval95;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.plan.Design;
import org.cellcolony.sweep.internal.plan.Saltelli;
import org.cellcolony.sweep.internal.storage.Results;

/**
 * The share of each measure's variance that each input accounts for. The first-order index is by Saltelli's estimator of
 * 2010, and the total by Jansen's. With independent seeds, any two runs differ by chance. That share is measured on A's
 * repeat and taken off each total, so a key with no effect gets 0.
 */
final class SobolIndices {
    /** The name of chance among the inputs. No plan can vary a key of that name. */
    private static final String CHANCE = "seed";

    /** NaN if the measure never varies. */
    record Index(double value, Interval95 interval) {
        static final Index NONE = new Index(Double.NaN, Interval95.NONE);
    }

    /** @param draws those in which every run of some replicate has a value */
    record Entry(String key, Index first, Index total, long draws) {}

    private final Results results;
    private final Saltelli scheme;
    private final List<RunMeasure> measures;
    private final long draws;

    private SobolIndices(Results results, Saltelli scheme, List<RunMeasure> measures) {
        this.results = results;
        this.scheme = scheme;
        this.measures = measures;
        draws = results.design().sample().orElseThrow().count();
    }

    /** By the name of a measure, an entry for each input, and then one for chance if seeds are independent. Empty for other designs. */
    static Map<String, List<Entry>> of(Results results) {
        return results.design()
                .saltelli()
                .map(scheme -> new SobolIndices(results, scheme, RunMeasure.of(results.colonies(), results)).workOut())
                .orElse(Map.of());
    }

    private Map<String, List<Entry>> workOut() {
        List<Terms> terms =
                Stream.of(means()).map(mean -> new Terms(mean.mean())).toList();
        for (long draw = 0; draw < draws; draw++) {
            for (long replicate = 0; replicate < results.design().replicates(); replicate++) {
                double[][] values = read(draw, replicate, scheme.points());
                for (int measure = 0; measure < values.length; measure++) {
                    terms.get(measure).add(values[measure]);
                }
            }
            terms.forEach(Terms::closeDraw);
        }
        MeasureIntervals intervals = new MeasureIntervals();
        Map<String, List<Entry>> entries = new LinkedHashMap<>();
        for (int measure = 0; measure < measures.size(); measure++) {
            entries.put(measures.get(measure).name(), terms.get(measure).entries(intervals));
        }
        return entries;
    }

    /** Values are taken from their mean, or a large one would drown the first-order index in noise. */
    private MeanStatistics[] means() {
        MeanStatistics[] means = MeanStatistics.array(measures.size());
        for (long draw = 0; draw < draws; draw++) {
            for (long replicate = 0; replicate < results.design().replicates(); replicate++) {
                double[][] values = read(draw, replicate, Saltelli.B + 1);
                for (int measure = 0; measure < values.length; measure++) {
                    means[measure].add(draw, (values[measure][Saltelli.A] + values[measure][Saltelli.B]) / 2);
                }
            }
        }
        return means;
    }

    /** By measure and by the first places of a draw, with NaN for none. */
    private double[][] read(long draw, long replicate, int places) {
        double[][] values = new double[measures.size()][places];
        for (int place = 0; place < places; place++) {
            Row.End end = results.rows()
                    .apply(results.design().run(draw * scheme.points() + place, replicate))
                    .end();
            RunReadings readings = new RunReadings(measures, end);
            for (int measure = 0; measure < values.length; measure++) {
                values[measure][place] = readings.value(measure);
            }
        }
        return values;
    }

    /** The sums for one measure. Each index is a ratio of two means over the draws. */
    private final class Terms {
        private final double mean;

        /** For each input its first-order index, then for each its total, then chance. */
        private final List<RatioOfMeans> ratios = Stream.generate(RatioOfMeans::new)
                .limit(2L * scheme.inputs() + 1)
                .toList();

        private final double[] openParts = new double[ratios.size()];
        private double openVariance;
        private long openReplicates;

        Terms(double mean) {
            this.mean = mean;
        }

        void add(double[] values) {
            if (DoubleStream.of(values).anyMatch(Double::isNaN)) {
                return;
            }
            double a = values[Saltelli.A];
            double b = values[Saltelli.B];
            int inputs = scheme.inputs();
            double chance = scheme.repeatsA() ? halfSquare(values[Saltelli.changing(inputs)] - a) : 0;
            for (int input = 0; input < inputs; input++) {
                double change = values[Saltelli.changing(input)] - a;
                openParts[input] += (b - mean) * change;
                openParts[inputs + input] += halfSquare(change) - chance;
            }
            openParts[2 * inputs] += chance;
            openVariance += halfSquare(a - mean) + halfSquare(b - mean);
            openReplicates++;
        }

        void closeDraw() {
            for (int index = 0; openReplicates > 0 && index < openParts.length; index++) {
                ratios.get(index)
                        .add(openParts[index] / (double) openReplicates, openVariance / (double) openReplicates);
            }
            Arrays.fill(openParts, 0);
            openVariance = 0;
            openReplicates = 0;
        }

        List<Entry> entries(MeasureIntervals intervals) {
            Design design = results.design();
            List<Index> indices = ratios.stream()
                    .map(ratio -> new Index(ratio.value(), intervals.of(ratio)))
                    .toList();
            long used = ratios.get(0).count();
            List<Entry> entries = new ArrayList<>();
            for (int axis : design.inputs()) {
                int input = entries.size();
                entries.add(new Entry(
                        String.join(" & ", design.keysWith(axis)),
                        indices.get(input),
                        indices.get(scheme.inputs() + input),
                        used));
            }
            if (scheme.repeatsA()) {
                entries.add(new Entry(CHANCE, Index.NONE, indices.get(2 * scheme.inputs()), used));
            }
            return entries;
        }
    }

    private static double halfSquare(double value) {
        return value * value / 2;
    }
}

package org.cellcolony.sweep.internal.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.plan.Axis;
import org.cellcolony.sweep.internal.plan.Design;
import org.cellcolony.sweep.internal.plan.Draws;
import org.cellcolony.sweep.internal.storage.Results;
import org.hipparchus.stat.descriptive.rank.Percentile;
import org.jspecify.annotations.Nullable;

/**
 * Percentiles of each measure over time. A run that has ended keeps its last value, so that late times
 * do not show only the runs that lasted. A large sweep is stood in for by a fixed pseudo-random choice of its runs.
 */
final class Bands {
    static final int MOST_RUNS = 2_000;
    private static final int MOST_BINS = 24;
    private static final int MOST_TIMES = 120;
    private static final int FEWEST_TIMES = 30;
    private static final int MOST_NUMBERS = 400_000;
    private static final List<Double> PERCENTS = List.of(10.0, 25.0, 50.0, 75.0, 90.0);

    /** In seconds: far less than a tick, and far more than the rounding in a moment's time. */
    private static final double SLACK = 1e-7;

    /** Bounds the memory, at the price of reading the rows again for the next measures. */
    private static final int MEASURES_AT_ONCE = 32;

    /** How many runs had not yet ended at each time, and the values by measure, percentile and time. */
    record Group(int runs, List<Long> going, List<List<double[]>> percentiles) {}

    /** @param measures the places among all measures of those that change over time */
    record Shown(List<Binning.Shown> axes, List<Integer> measures, List<Double> seconds, List<Group> groups) {}

    private record Choice(long lot, long run, double seconds) {}

    private final Results results;
    private final List<Axis> axes;
    private final List<RunMeasure> all;
    private final List<RunMeasure> measures;
    private final PriorityQueue<Choice> chosen = new PriorityQueue<>(Comparator.comparingLong(Choice::lot));
    private final Percentile percentile = new Percentile().withEstimationType(Percentile.EstimationType.R_7);

    Bands(Results results, List<Axis> axes, List<RunMeasure> all) {
        this.results = results;
        this.axes = axes;
        this.all = all;
        measures = all.stream().filter(RunMeasure::changesOverTime).toList();
    }

    void offer(Row row) {
        if (!row.series().isEmpty()) {
            chosen.add(new Choice(
                    Draws.of(0, row.run()),
                    row.run(),
                    row.series().get(row.series().size() - 1).seconds()));
            if (chosen.size() > MOST_RUNS) {
                chosen.remove();
            }
        }
    }

    /** Reads the chosen rows again, now that the time of the longest is known. Null if no run has a series. */
    @Nullable
    Shown shown() {
        if (chosen.isEmpty()) {
            return null;
        }
        Binning binning =
                Binning.finest(results.design(), axes, MOST_BINS, tried -> timesFitting(tried) >= FEWEST_TIMES);
        List<Double> times = times(Math.min(MOST_TIMES, timesFitting(binning)));
        List<Choice> runs =
                chosen.stream().sorted(Comparator.comparingLong(Choice::run)).toList();
        List<List<Integer>> members = membersOfGroups(binning, runs);
        List<Group> groups = members.stream()
                .map(own -> new Group(own.size(), going(own, runs, times), new ArrayList<>()))
                .toList();
        for (int first = 0; first < measures.size(); first += MEASURES_AT_ONCE) {
            List<RunMeasure> some = measures.subList(first, Math.min(measures.size(), first + MEASURES_AT_ONCE));
            List<double[][]> tracks = runs.stream()
                    .map(choice -> track(results.rows().apply(choice.run()).series(), some, times))
                    .toList();
            for (int group = 0; group < groups.size(); group++) {
                List<double[][]> own =
                        members.get(group).stream().map(tracks::get).toList();
                for (int measure = 0; measure < some.size(); measure++) {
                    groups.get(group).percentiles().add(percentiles(own, measure, times.size()));
                }
            }
        }
        return new Shown(binning.shown(), measures.stream().map(all::indexOf).toList(), times, groups);
    }

    /** For each group, the places of its runs in the list. */
    private List<List<Integer>> membersOfGroups(Binning binning, List<Choice> runs) {
        Design design = results.design();
        List<List<Integer>> members = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(binning.groups())
                .toList();
        for (int place = 0; place < runs.size(); place++) {
            for (int group : binning.groupsOf(
                    design.valuesAt(design.pointOf(runs.get(place).run())))) {
                members.get(group).add(place);
            }
        }
        return members;
    }

    private int timesFitting(Binning binning) {
        return Math.max(1, MOST_NUMBERS / (binning.groups() * (1 + measures.size() * PERCENTS.size())));
    }

    /** Every so many moments of the series, and the end of the longest run. */
    private List<Double> times(int most) {
        double end = chosen.stream().mapToDouble(Choice::seconds).max().orElseThrow();
        double every = results.plan().everySeconds().orElseThrow();
        double step = every * Math.max(1, Math.ceil(end / every / most));
        List<Double> times = new ArrayList<>();
        for (int index = 0; index * step < end - SLACK; index++) {
            times.add(index * step);
        }
        times.add(end);
        return times;
    }

    /** A run's values by measure and time. */
    private static double[][] track(List<Row.Moment> series, List<RunMeasure> measures, List<Double> times) {
        double[][] values = new double[measures.size()][times.size()];
        int moment = 0;
        for (int time = 0; time < times.size(); time++) {
            while (moment < series.size() - 1 && series.get(moment).seconds() < times.get(time) - SLACK) {
                moment++;
            }
            for (int measure = 0; measure < values.length; measure++) {
                values[measure][time] =
                        valueAt(series.get(moment), measures.get(measure), series.get(series.size() - 1));
            }
        }
        return values;
    }

    /** A colony's counts are 0 before it is added, and NaN in a run that never has it. */
    private static double valueAt(Row.Moment moment, RunMeasure measure, Row.Moment last) {
        if (measure.colony().isEmpty()) {
            return moment.ofWorld(measure.quantity());
        }
        String colony = measure.colony().get();
        boolean isStillToCome =
                !moment.colonies().containsKey(colony) && last.colonies().containsKey(colony);
        return isStillToCome && !measure.isMean() ? 0 : moment.ofColony(colony, measure.quantity());
    }

    private static List<Long> going(List<Integer> members, List<Choice> runs, List<Double> times) {
        return times.stream()
                .map(time -> members.stream()
                        .filter(place -> runs.get(place).seconds() >= time - SLACK)
                        .count())
                .toList();
    }

    private List<double[]> percentiles(List<double[][]> tracks, int measure, int times) {
        List<double[]> lines =
                PERCENTS.stream().map(unused -> new double[times]).toList();
        IntStream.range(0, times).forEach(time -> {
            percentile.setData(tracks.stream()
                    .mapToDouble(track -> track[measure][time])
                    .filter(Double::isFinite)
                    .toArray());
            for (int line = 0; line < lines.size(); line++) {
                lines.get(line)[time] = PageJson.round(percentile.evaluate(PERCENTS.get(line)));
            }
        });
        return lines;
    }
}

package org.cellcolony.sweep.internal.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.plan.Axis;
import org.cellcolony.sweep.internal.plan.Draws;
import org.cellcolony.sweep.internal.storage.Results;
import org.hipparchus.stat.descriptive.rank.Percentile;
import org.jspecify.annotations.Nullable;

/**
 * Percentiles of each colony's population over time. A run that has ended keeps its last population, so that late times
 * do not show only the runs that lasted. A large sweep is stood in for by a fixed pseudo-random choice of its runs.
 */
final class Bands {
    static final int MOST_RUNS = 2_000;
    private static final int MOST_BINS = 24;
    private static final int MOST_TIMES = 120;
    private static final int FEWEST_TIMES = 30;
    private static final int MOST_NUMBERS = 150_000;
    private static final List<Double> PERCENTS = List.of(10.0, 25.0, 50.0, 75.0, 90.0);

    /** In seconds: far less than a tick, and far more than the rounding in a moment's time. */
    private static final double SLACK = 1e-7;

    /** How many runs had not yet ended at each time, and the populations by colony, percentile and time. */
    record Group(int runs, List<Long> going, List<List<double[]>> percentiles) {}

    record Shown(List<Binning.Shown> axes, List<Double> seconds, List<Group> groups) {}

    private record Choice(long lot, long run, double seconds) {}

    /** A run's populations by colony and time, with 0 before a colony is added, and NaN for one that it never has. */
    private record Track(double seconds, List<float[]> populations) {}

    private final Results results;
    private final List<Axis> axes;
    private final List<String> colonies;
    private final PriorityQueue<Choice> chosen = new PriorityQueue<>(Comparator.comparingLong(Choice::lot));
    private final Percentile percentile = new Percentile().withEstimationType(Percentile.EstimationType.R_7);

    Bands(Results results, List<Axis> axes, List<String> colonies) {
        this.results = results;
        this.axes = axes;
        this.colonies = colonies;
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
        List<List<Track>> groups = Stream.<List<Track>>generate(ArrayList::new)
                .limit(binning.groups())
                .toList();
        chosen.stream().sorted(Comparator.comparingLong(Choice::run)).forEach(choice -> {
            Track track = new Track(
                    choice.seconds(),
                    populations(results.rows().apply(choice.run()).series(), times));
            for (int group :
                    binning.groupsOf(results.design().valuesAt(results.design().pointOf(choice.run())))) {
                groups.get(group).add(track);
            }
        });
        return new Shown(
                binning.shown(),
                times,
                groups.stream().map(tracks -> summarise(tracks, times)).toList());
    }

    private int timesFitting(Binning binning) {
        return MOST_NUMBERS / (binning.groups() * (1 + colonies.size() * PERCENTS.size()));
    }

    /** Every so many moments of the series, and the end of the longest run. */
    private List<Double> times(int most) {
        double end = chosen.stream().mapToDouble(Choice::seconds).max().orElseThrow();
        double every = results.everySeconds().orElseThrow();
        double step = every * Math.max(1, Math.ceil(end / every / most));
        List<Double> times = new ArrayList<>();
        for (int index = 0; index * step < end - SLACK; index++) {
            times.add(index * step);
        }
        times.add(end);
        return times;
    }

    private List<float[]> populations(List<Row.Moment> series, List<Double> times) {
        List<float[]> populations =
                colonies.stream().map(unused -> new float[times.size()]).toList();
        int moment = 0;
        for (int time = 0; time < times.size(); time++) {
            while (moment < series.size() - 1 && series.get(moment).seconds() < times.get(time) - SLACK) {
                moment++;
            }
            for (int colony = 0; colony < colonies.size(); colony++) {
                String name = colonies.get(colony);
                double population = series.get(moment).ofColony(name, "population");
                boolean isStillToCome = Double.isNaN(population)
                        && series.get(series.size() - 1).colonies().containsKey(name);
                populations.get(colony)[time] = isStillToCome ? 0 : (float) population;
            }
        }
        return populations;
    }

    private Group summarise(List<Track> tracks, List<Double> times) {
        return new Group(
                tracks.size(),
                times.stream()
                        .map(time -> tracks.stream()
                                .filter(track -> track.seconds() >= time - SLACK)
                                .count())
                        .toList(),
                IntStream.range(0, colonies.size())
                        .mapToObj(colony -> percentiles(tracks, colony, times.size()))
                        .toList());
    }

    private List<double[]> percentiles(List<Track> tracks, int colony, int times) {
        List<double[]> lines =
                PERCENTS.stream().map(unused -> new double[times]).toList();
        IntStream.range(0, times).forEach(time -> {
            percentile.setData(tracks.stream()
                    .mapToDouble(track -> track.populations().get(colony)[time])
                    .filter(Double::isFinite)
                    .toArray());
            for (int line = 0; line < lines.size(); line++) {
                lines.get(line)[time] = PageJson.round(percentile.evaluate(PERCENTS.get(line)));
            }
        });
        return lines;
    }
}

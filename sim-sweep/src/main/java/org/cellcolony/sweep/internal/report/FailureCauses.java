package org.cellcolony.sweep.internal.report;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.plan.Axis;
import org.cellcolony.sweep.internal.plan.Design;
import org.cellcolony.sweep.internal.plan.TypedKeys;
import org.cellcolony.sweep.internal.storage.Results;
import org.hipparchus.util.CombinatoricsUtils;
import org.jspecify.annotations.Nullable;

/** Groups the runs that are not ok by their message, less the numbers in it, and finds the values that each group keeps to. */
final class FailureCauses {
    private static final int MOST_CAUSES = 20;
    private static final int MOST_BINS = 50;
    private static final int MOST_NAMED_RUNS = 5;
    private static final int MOST_NAMED_VALUES = 4;
    private static final int MOST_COUNTED_POINTS = 100;
    private static final double UNLIKELY = 0.01;

    /** A tick, a seed, an id or a value, but no step of a key and no part of a name. */
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])[-+]?\\d[\\d.,]*+([eE][-+]?\\d++)?(?!\\w)");

    /**
     * @param text the message of the first run
     * @param runs the first few
     * @param where for each key of which only some values have this failure, the key and those values
     */
    record Cause(String status, long count, String text, List<Long> runs, List<String> where) {}

    /** @param others the runs whose causes did not fit */
    record Shown(List<Cause> causes, long others) {}

    private final Design design;
    private final List<Bins> bins;
    private final Binning binning;
    private final Results results;
    private final Map<String, Group> groups = new LinkedHashMap<>();
    private @Nullable TypedKeys keys;
    private long others;

    FailureCauses(Results results, List<Axis> axes) {
        this.results = results;
        design = results.design();
        binning = Binning.finest(design, axes, MOST_BINS, any -> true);
        bins = binning.axes();
    }

    void add(Row row) {
        if (row.status() == Row.Status.OK) {
            return;
        }
        // Rows of release 0.1.0 have a list's entries by number.
        String text = row.status() == Row.Status.INVALID ? keys().respell(row.error()) : row.error();
        String cause = row.status() + NUMBER.matcher(text).replaceAll("#");
        if (!groups.containsKey(cause) && groups.size() == MOST_CAUSES) {
            others++;
        } else {
            groups.computeIfAbsent(cause, unused -> new Group(row.status(), text))
                    .add(row.run());
        }
    }

    private TypedKeys keys() {
        if (keys == null) {
            keys = new TypedKeys(results.plan(), results.scenario());
        }
        return keys;
    }

    /** The commonest first. */
    Shown shown() {
        return new Shown(
                groups.values().stream()
                        .map(Group::shown)
                        .sorted(Comparator.comparingLong(cause -> -cause.count()))
                        .toList(),
                others);
    }

    private final class Group {
        private final Row.Status status;
        private final String text;
        private final List<Long> runs = new ArrayList<>();
        private final List<BitSet> binsHit =
                Stream.generate(BitSet::new).limit(bins.size()).toList();
        private final List<DoubleSummaryStatistics> spans =
                Stream.generate(DoubleSummaryStatistics::new).limit(bins.size()).toList();
        private final Set<Long> points = new HashSet<>();
        private long count;

        Group(Row.Status status, String text) {
            this.status = status;
            this.text = text;
        }

        void add(long run) {
            if (count++ < MOST_NAMED_RUNS) {
                runs.add(run);
            }
            if (points.size() < MOST_COUNTED_POINTS) {
                points.add(design.pointOf(run));
            }
            List<Node> values = design.valuesAt(design.pointOf(run));
            int[] hit = binning.binsOf(values);
            for (int axis = 0; axis < hit.length; axis++) {
                binsHit.get(axis).set(hit[axis]);
                if (design.axes().get(axis) instanceof Axis.Ranged) {
                    spans.get(axis).accept(Double.parseDouble(Axis.label(values.get(axis))));
                }
            }
        }

        Cause shown() {
            List<String> where = new ArrayList<>();
            for (int index = 0; index < bins.size(); index++) {
                Axis axis = design.axes().get(index);
                Optional<String> values = axis instanceof Axis.Ranged range && design.isSampled(axis)
                        ? stretchOf(range, spans.get(index))
                        : fewBinsOf(index);
                values.ifPresent(words -> where.add(PageJson.clip(axis.key() + " is " + words)));
            }
            return new Cause(Words.of(status), count, PageJson.clip(text), runs, where);
        }

        /** Empty if as many points of the sample might lie as close by chance. */
        private Optional<String> stretchOf(Axis.Ranged range, DoubleSummaryStatistics span) {
            double min = range.min().doubleValue();
            double max = range.max().doubleValue();
            double share = range.scale().shareOf(min, max, span.getMax())
                    - range.scale().shareOf(min, max, span.getMin())
                    + (range instanceof Axis.Discrete steps ? 1.0 / (double) steps.size() : 0);
            return points.size() * StrictMath.pow(share, points.size() - 1) < UNLIKELY
                    ? Optional.of(DoubleStream.of(span.getMin(), span.getMax())
                            .distinct()
                            .mapToObj(end -> Words.of(PageJson.round(end)))
                            .collect(Collectors.joining(" to ")))
                    : Optional.empty();
        }

        private Optional<String> fewBinsOf(int axis) {
            List<String> labels = bins.get(axis).labels();
            int hit = binsHit.get(axis).cardinality();
            boolean mayBeChance = design.isSampled(design.axes().get(axis))
                    && CombinatoricsUtils.binomialCoefficientDouble(labels.size(), hit)
                                    * StrictMath.pow((double) hit / labels.size(), points.size())
                            >= UNLIKELY;
            return hit == labels.size() || hit > MOST_NAMED_VALUES || mayBeChance
                    ? Optional.empty()
                    : Optional.of(
                            binsHit.get(axis).stream().mapToObj(labels::get).collect(Collectors.joining(" or ")));
        }
    }
}

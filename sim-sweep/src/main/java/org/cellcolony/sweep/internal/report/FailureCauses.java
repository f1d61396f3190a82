package org.cellcolony.sweep.internal.report;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.plan.Axis;
import org.cellcolony.sweep.internal.plan.Design;
import org.cellcolony.sweep.internal.plan.TypedKeys;
import org.cellcolony.sweep.internal.storage.Results;
import org.jspecify.annotations.Nullable;

/** Groups the runs that are not ok by their message, less the numbers in it, and finds the values that each group keeps to. */
final class FailureCauses {
    private static final int MOST_CAUSES = 20;
    private static final int MOST_BINS = 50;
    private static final int MOST_NAMED_RUNS = 5;
    private static final int MOST_NAMED_VALUES = 4;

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
        private long count;

        Group(Row.Status status, String text) {
            this.status = status;
            this.text = text;
        }

        void add(long run) {
            if (count++ < MOST_NAMED_RUNS) {
                runs.add(run);
            }
            int[] hit = binning.binsOf(design.valuesAt(design.pointOf(run)));
            for (int axis = 0; axis < hit.length; axis++) {
                binsHit.get(axis).set(hit[axis]);
            }
        }

        Cause shown() {
            List<String> where = new ArrayList<>();
            for (int axis = 0; axis < bins.size(); axis++) {
                List<String> labels = bins.get(axis).labels();
                BitSet hit = binsHit.get(axis);
                if (hit.cardinality() < labels.size() && hit.cardinality() <= MOST_NAMED_VALUES) {
                    where.add(PageJson.clip(design.axes().get(axis).key() + " is "
                            + hit.stream().mapToObj(labels::get).collect(Collectors.joining(" or "))));
                }
            }
            return new Cause(Words.of(status), count, PageJson.clip(text), runs, where);
        }
    }
}

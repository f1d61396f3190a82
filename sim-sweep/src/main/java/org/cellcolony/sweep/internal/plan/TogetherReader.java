package org.cellcolony.sweep.internal.plan;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Value;
import org.cellcolony.internal.document.Words;

/** Reads {@code together}: a list of varied keys that move as one, or a list of such lists. */
final class TogetherReader {
    private final Design design;
    private final List<String> keys;
    private final List<Integer> leaders;
    private final Set<String> grouped = new HashSet<>();

    private TogetherReader(Design design) {
        this.design = design;
        keys = design.axes().stream().map(Axis::key).toList();
        leaders = new ArrayList<>(design.leaders());
    }

    /** Takes a design in which each axis leads itself, and returns the {@link Design#leaders}. */
    static List<Integer> read(Value together, Design design) {
        TogetherReader reader = new TogetherReader(design);
        List<Value> entries = together.list(entry -> entry);
        if (entries.isEmpty() || entries.stream().anyMatch(entry -> entry.node() instanceof Node.Sequence)) {
            entries.forEach(reader::readGroup);
        } else {
            reader.readGroup(together);
        }
        return List.copyOf(reader.leaders);
    }

    private void readGroup(Value group) {
        List<Value> members = group.list(member -> member);
        if (members.size() < 2 && group.node() instanceof Node.Sequence) {
            group.reject("it takes two keys or more to vary together");
        }
        List<Integer> axes = members.stream().flatMap(this::axisOf).sorted().toList();
        for (int axis : axes) {
            leaders.set(axis, axes.get(0));
            mismatch(design.axes().get(axes.get(0)), design.axes().get(axis)).ifPresent(group::reject);
        }
    }

    private Stream<Integer> axisOf(Value member) {
        String key = member.text("").strip();
        if (!keys.contains(key)) {
            member.reject(Words.quote(key) + " is not a key under 'vary'; " + Words.suggest(key, keys));
        } else if (!grouped.add(key)) {
            member.reject(Words.quote(key) + " is named twice; put all that vary together into one list");
        } else {
            return Stream.of(keys.indexOf(key));
        }
        return Stream.empty();
    }

    private Optional<String> mismatch(Axis first, Axis other) {
        if (design.isSampled(first) != design.isSampled(other)) {
            return Optional.of("of " + Words.quote(first.key()) + " and " + Words.quote(other.key())
                    + ", one is a sampled range and one a list; make both ranges, or both lists");
        }
        // Sampled ranges go by their share of the range, whatever their steps.
        boolean goByShare = design.isSampled(first) && first instanceof Axis.Ranged && other instanceof Axis.Ranged;
        if (!goByShare
                && first instanceof Axis.Discrete one
                && other instanceof Axis.Discrete two
                && one.size() != two.size()) {
            return Optional.of(Words.quote(first.key()) + " has " + Words.count(one.size(), "value", "values") + " and "
                    + Words.quote(other.key()) + " has " + Words.grouped(two.size())
                    + "; keys that vary together need as many each");
        }
        return Optional.empty();
    }
}

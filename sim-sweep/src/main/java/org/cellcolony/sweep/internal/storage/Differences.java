package org.cellcolony.sweep.internal.storage;

import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.cellcolony.internal.document.KeyPath;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.plan.Axis;
import org.jspecify.annotations.Nullable;

/** Says where two documents differ. The order of keys and the spelling of numbers do not count. */
record Differences(Set<String> ignoredPaths, List<String> found) {
    void find(String path, @Nullable Node before, @Nullable Node now) {
        if (ignoredPaths.contains(path)) {
            return;
        }
        if (before instanceof Node.Mapping old && now instanceof Node.Mapping current) {
            Set<String> keys = new LinkedHashSet<>(old.entries().keySet());
            keys.addAll(current.entries().keySet());
            for (String key : keys) {
                find(
                        path.isEmpty() ? key : path + "." + key,
                        old.entries().get(key),
                        current.entries().get(key));
            }
        } else if (before instanceof Node.Sequence old
                && now instanceof Node.Sequence current
                && old.items().size() == current.items().size()) {
            for (int index = 0; index < old.items().size(); index++) {
                String name = KeyPath.nameOf(old.items().get(index));
                find(
                        path + "." + (name.isEmpty() ? index : name),
                        old.items().get(index),
                        current.items().get(index));
            }
        } else if (!isSameScalar(before, now)) {
            found.add(
                    path.startsWith("sha256.") && before != null && now != null
                            ? Words.quote(path.substring("sha256.".length())) + " has changed"
                            : path + " was " + describe(before) + ", and is now " + describe(now));
        }
    }

    private static boolean isSameScalar(@Nullable Node before, @Nullable Node now) {
        if (!(before instanceof Node.Scalar old && now instanceof Node.Scalar current)) {
            return false;
        }
        try {
            return old.text().equals(current.text())
                    || new BigDecimal(old.text()).compareTo(new BigDecimal(current.text())) == 0;
        } catch (NumberFormatException notNumbers) {
            return false;
        }
    }

    private static String describe(@Nullable Node value) {
        return value == null ? "absent" : Words.quote(Axis.label(value));
    }
}

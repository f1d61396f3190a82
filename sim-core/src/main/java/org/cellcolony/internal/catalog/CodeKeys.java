package org.cellcolony.internal.catalog;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.cellcolony.internal.document.Node;

/** Finds where a document names the code of a rule, a measure or a scheduled edit. */
public final class CodeKeys {
    private static final Map<String, String> KEY_IN_LIST =
            new TreeMap<>(Map.of("rules", "rule", "measures", "measure", "schedule", "policy"));

    private CodeKeys() {}

    /** By dotted path, each name that a scenario's document has there, of a file or not. */
    public static Map<String, String> in(Node scenario) {
        Map<String, String> names = new LinkedHashMap<>();
        KEY_IN_LIST.forEach((list, key) -> {
            if (scenario instanceof Node.Mapping root && root.entries().get(list) instanceof Node.Sequence entries) {
                for (int index = 0; index < entries.items().size(); index++) {
                    if (entries.items().get(index) instanceof Node.Mapping entry
                            && entry.entries().get(key) instanceof Node.Scalar name) {
                        names.put(list + "." + index + "." + key, name.text().strip());
                    }
                }
            }
        });
        return names;
    }

    /** Whether a dotted path ends in one of these keys, or in a colony's policy. */
    public static boolean namesCode(String path) {
        return KEY_IN_LIST.values().stream().anyMatch(key -> path.endsWith("." + key)) && !path.contains("variables.");
    }
}

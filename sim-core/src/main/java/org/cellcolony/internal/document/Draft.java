package org.cellcolony.internal.document;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A mapping that a builder is still filling in. Builders write documents, so one reader checks files and code alike. */
public final class Draft {
    private final Map<String, Object> values = new LinkedHashMap<>();
    private final Map<String, Draft> sections = new HashMap<>();
    private final Map<String, List<Node>> lists = new HashMap<>();

    public void set(String key, Object value) {
        values.put(key, Node.of(requireNonNull(value, key)));
    }

    /** The mapping under a key, made if it is missing. */
    public Draft section(String key) {
        Draft section = sections.computeIfAbsent(key, unused -> new Draft());
        values.put(key, section);
        return section;
    }

    /** Appends the value, as it is now, to the list under a key. */
    public void add(String key, Object value) {
        List<Node> list = lists.computeIfAbsent(key, unused -> new ArrayList<>());
        values.put(key, list);
        list.add(Node.of(value));
    }

    public Node toNode() {
        return Node.of(values);
    }
}

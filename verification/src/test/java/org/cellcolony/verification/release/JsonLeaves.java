package org.cellcolony.verification.release;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The plain values of a JSON text by their paths, as in {@code colonies[0].name}. */
final class JsonLeaves {
    private JsonLeaves() {}

    static Map<String, JsonNode> of(String json) {
        Map<String, JsonNode> leaves = new TreeMap<>();
        add("", new JsonMapper().readTree(json), leaves);
        return leaves;
    }

    private static void add(String path, JsonNode node, Map<String, JsonNode> leaves) {
        if (node.isObject()) {
            node.properties()
                    .forEach(entry ->
                            add((path.isEmpty() ? "" : path + ".") + entry.getKey(), entry.getValue(), leaves));
        } else if (node.isArray()) {
            IntStream.range(0, node.size()).forEach(index -> add(path + "[" + index + "]", node.get(index), leaves));
        } else {
            leaves.put(path, node);
        }
    }
}

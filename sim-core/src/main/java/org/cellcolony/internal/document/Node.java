package org.cellcolony.internal.document;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A value in a document. Immutable. A scalar keeps its text as written: the key that reads it gives it a type. */
public sealed interface Node {
    Origin origin();

    /** The same value, reported at another place. */
    Node at(Origin origin);

    enum Kind {
        TEXT,
        /** A number or truth value that was not quoted. */
        LITERAL,
        NULL
    }

    record Scalar(Origin origin, String text, Kind kind) implements Node {
        @Override
        public Scalar at(Origin place) {
            return new Scalar(place, text, kind);
        }
    }

    record Sequence(Origin origin, List<Node> items) implements Node {
        @Override
        public Sequence at(Origin place) {
            return new Sequence(place, items);
        }
    }

    record Mapping(Origin origin, Map<String, Node> entries) implements Node {
        @Override
        public Mapping at(Origin place) {
            return new Mapping(place, entries);
        }

        public Mapping with(String key, Node value) {
            Map<String, Node> changed = new LinkedHashMap<>(entries);
            changed.put(key, value);
            return new Mapping(origin, changed);
        }
    }

    /** The node for a Java value: text, a number, a truth value, an enum constant, a list or a map. */
    static Node of(Object value) {
        if (requireNonNull(value, "value") instanceof Node node) {
            return node;
        }
        if (value instanceof Draft draft) {
            return draft.toNode();
        }
        if (value instanceof List<?> list) {
            return new Sequence(Origin.CODE, list.stream().map(Node::of).toList());
        }
        if (value instanceof Map<?, ?> map) {
            Map<String, Node> entries = new LinkedHashMap<>();
            map.forEach((key, entry) -> entries.put(String.valueOf(key), of(entry)));
            return new Mapping(Origin.CODE, entries);
        }
        if (value instanceof Enum<?> constant) {
            return new Scalar(Origin.CODE, Words.of(constant), Kind.TEXT);
        }
        String text = value instanceof Double number ? Words.of(number) : value.toString();
        return new Scalar(
                Origin.CODE, text, value instanceof Number || value instanceof Boolean ? Kind.LITERAL : Kind.TEXT);
    }
}

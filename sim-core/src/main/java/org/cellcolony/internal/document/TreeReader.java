package org.cellcolony.internal.document;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Puts tokens together into nodes, within the limits on a document. */
final class TreeReader {
    /** How many values aliases may stand for in all. Without it, a few nested ones could stand for billions. */
    private static final int MAX_ALIASED_VALUES = 1_000_000;

    /** A list that holds more values than this, at any depth, is packed. */
    private static final int MOST_UNPACKED_VALUES = 4096;

    private static final String MERGE_KEY = "<<";

    private final Tokens tokens;
    private final String source;
    private final boolean hasLines;
    private final Set<String> groupedKeys;
    private final Problems problems = new Problems();
    private final Map<String, Node> anchors = new HashMap<>();
    private int aliasedValues;
    private long values;
    private String latestPath = "";
    private Token token = Token.of(Token.Type.END_OF_TEXT, 1, null);

    TreeReader(Tokens tokens, String source, boolean hasLines, Set<String> groupedKeys) {
        this.tokens = tokens;
        this.source = source;
        this.hasLines = hasLines;
        this.groupedKeys = groupedKeys;
    }

    /** Of the last key that was read. */
    String latestPath() {
        return latestPath;
    }

    Node readDocument() {
        if (advance() == Token.Type.END_OF_TEXT) {
            throw Problems.fatal(new Origin(source, 0), "", "the file is empty");
        }
        Node document = readValue("", 1);
        while (advance() != Token.Type.END_OF_TEXT) {
            // A closing "---" starts an empty YAML document, which says nothing.
            if (token.type() != Token.Type.SCALAR || token.kind() != Node.Kind.NULL) {
                problems.add(here(), "", "a second document starts here; a file holds one");
                break;
            }
        }
        problems.throwIfAny();
        return document;
    }

    private Token.Type advance() {
        token = tokens.next();
        return token.type();
    }

    private Node readValue(String path, int depth) {
        String anchor = token.anchor();
        Node node = switch (token.type()) {
            case MAPPING -> readMapping(path, depth);
            case LIST -> readSequence(path, depth);
            case SCALAR -> new Node.Scalar(here(), token.kind() == Node.Kind.NULL ? "" : token.text(), token.kind());
            case ALIAS -> readAlias(path, depth);
            case END, END_OF_TEXT -> throw Problems.fatal(here(), path, "the text ends too early; it is cut off");
        };
        values++;
        if (anchor != null) {
            anchors.put(anchor, node);
        }
        return node;
    }

    private Node readSequence(String path, int depth) {
        checkDepth(depth);
        Origin origin = here();
        CommaNumbers commas = new CommaNumbers(groupedKeys.contains(path.substring(path.lastIndexOf('.') + 1)));
        long valuesBefore = values;
        List<Node> items = new ArrayList<>();
        while (advance() != Token.Type.END) {
            commas.add(token);
            items.add(readValue(KeyPath.join(path, Integer.toString(items.size())), depth + 1));
            if (!(items instanceof PackedNodes) && values - valuesBefore > MOST_UNPACKED_VALUES) {
                items = new PackedNodes(items);
            }
        }
        // Keys that start with x- hold the user's own notes.
        if (!path.startsWith("x-")) {
            commas.complaint().ifPresent(complaint -> problems.add(origin, path, complaint));
        }
        return new Node.Sequence(origin, items);
    }

    private Node readMapping(String path, int depth) {
        checkDepth(depth);
        Origin origin = here();
        Map<String, Node> entries = new LinkedHashMap<>();
        while (advance() != Token.Type.END) {
            Origin keyOrigin = here();
            String key = readKey(path, depth);
            String keyPath = KeyPath.join(path, key);
            latestPath = keyPath;
            advance();
            Node earlier =
                    entries.putIfAbsent(key, readValue(keyPath, depth + 1).at(keyOrigin));
            if (earlier != null) {
                problems.add(
                        keyOrigin,
                        keyPath,
                        "duplicate key; it is already set on line "
                                + earlier.origin().line());
            }
        }
        Node merged = entries.remove(MERGE_KEY);
        if (merged != null) {
            merge(merged instanceof Node.Sequence list ? list.items() : List.of(merged), entries, path);
        }
        return new Node.Mapping(origin, entries);
    }

    /** A key is the text that was written, so {@code ~} is a character of a legend and not a null. */
    private String readKey(String path, int depth) {
        if (token.type() == Token.Type.ALIAS && readAlias(path, depth) instanceof Node.Scalar key) {
            return key.text();
        }
        if (token.type() != Token.Type.SCALAR) {
            throw Problems.fatal(here(), path, "a key is text, not a list or keys with values; put it in quotes");
        }
        if (token.anchor() != null) {
            anchors.put(token.anchor(), new Node.Scalar(here(), token.text(), Node.Kind.TEXT));
        }
        return token.text();
    }

    /** A mapping's own keys win over merged ones, and earlier merges over later ones. */
    private void merge(List<Node> sources, Map<String, Node> entries, String path) {
        for (Node merged : sources) {
            if (merged instanceof Node.Mapping mapping) {
                mapping.entries().forEach(entries::putIfAbsent);
            } else {
                problems.add(merged.origin(), KeyPath.join(path, MERGE_KEY), "only keys with values can be merged");
            }
        }
    }

    private Node readAlias(String path, int depth) {
        Node node = anchors.get(token.text());
        if (node == null) {
            throw Problems.fatal(here(), path, "*" + token.text() + " has no finished anchor before it");
        }
        chargeAlias(node, depth);
        return node.at(here());
    }

    private void chargeAlias(Node node, int depth) {
        if (++aliasedValues > MAX_ALIASED_VALUES) {
            throw Problems.fatal(
                    here(),
                    "",
                    "aliases stand for more than the limit of " + Words.grouped(MAX_ALIASED_VALUES) + " values");
        }
        if (!(node instanceof Node.Scalar)) {
            checkDepth(depth);
            Collection<Node> children =
                    node instanceof Node.Mapping mapping ? mapping.entries().values() : ((Node.Sequence) node).items();
            children.forEach(child -> chargeAlias(child, depth + 1));
        }
    }

    private void checkDepth(int depth) {
        if (depth > DocumentParser.MAX_DEPTH) {
            throw Problems.fatal(
                    here(), "", "the nesting is deeper than the limit of " + DocumentParser.MAX_DEPTH + " levels");
        }
    }

    private Origin here() {
        return new Origin(source, hasLines ? token.line() : 0);
    }
}

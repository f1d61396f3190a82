package org.cellcolony.internal.document;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Turns YAML or JSON text into nodes, with aliases and merge keys resolved. */
public final class DocumentParser {
    public static final int MAX_DEPTH = 64;

    /** How many values aliases may stand for in all. Without it, a few nested ones could stand for billions. */
    static final int MAX_ALIASED_VALUES = 1_000_000;

    private static final String MERGE_KEY = "<<";
    private static final Pattern JSON_START = Pattern.compile("\\s*+(/[/*]|\\{\\s*+(\"|/[/*]))");
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
            .build();

    private final JsonParser parser;
    private final String source;
    private final boolean hasLines;
    private final Problems problems = new Problems();
    private final Map<String, Node> anchors = new HashMap<>();
    private int aliasedValues;
    private String latestPath = "";

    private DocumentParser(JsonParser parser, String source, boolean hasLines) {
        this.parser = parser;
        this.source = source;
        this.hasLines = hasLines;
    }

    public static Node read(Path file) {
        return parse(InputFiles.readText(file), file.toString());
    }

    /** Parses JSON if the source's name or the first characters say so, and else YAML. */
    public static Node parse(String text, String source) {
        String clean = InputFiles.normalize(text);
        String name = source.toLowerCase(Locale.ROOT);
        boolean isJson = name.endsWith(".json")
                || (!name.endsWith(".yaml")
                        && !name.endsWith(".yml")
                        && JSON_START.matcher(clean).lookingAt());
        return parse(clean, source, isJson, true);
    }

    /** Parses JSON, whatever the source is called. */
    public static Node parseJson(byte[] bytes, String source) {
        return parse(InputFiles.decode(bytes, source), source, true, true);
    }

    /** Parses a value typed on a command line: plain text, unless it starts with a bracket or a quote. */
    public static Node parseValue(String text, String source) {
        String value = text.strip();
        if (!value.isEmpty() && "{[\"'".indexOf(value.charAt(0)) >= 0) {
            return parse(value, source, false, false);
        }
        return new Node.Scalar(new Origin(source, 0), value, value.isEmpty() ? Node.Kind.NULL : Node.Kind.LITERAL);
    }

    private static Node parse(String text, String source, boolean isJson, boolean hasLines) {
        try (JsonParser parser =
                isJson ? JSON.createParser(ObjectReadContext.empty(), text) : AnchorAwareYaml.parser(text)) {
            DocumentParser reader = new DocumentParser(parser, source, hasLines);
            try {
                return reader.readDocument();
            } catch (JacksonException e) {
                throw SyntaxErrors.explain(e, text, source, reader.latestPath);
            }
        }
    }

    private Node readDocument() {
        if (parser.nextToken() == null) {
            throw Problems.fatal(new Origin(source, 0), "", "the file is empty");
        }
        Node document = readValue("", 1);
        for (JsonToken more = parser.nextToken(); more != null; more = parser.nextToken()) {
            // A closing "---" starts an empty YAML document, which says nothing.
            if (more != JsonToken.VALUE_NULL) {
                problems.add(here(), "", "a second document starts here; a file holds one");
                break;
            }
        }
        problems.throwIfAny();
        return document;
    }

    private Node readValue(String path, int depth) {
        if (AnchorAwareYaml.isAlias(parser)) {
            return readAlias(path, depth);
        }
        Optional<String> anchor = AnchorAwareYaml.anchor(parser);
        JsonToken token = parser.currentToken();
        if (token == null) {
            throw Problems.fatal(here(), path, "the text ends too early; it is cut off");
        }
        if (token.isStructStart()) {
            checkDepth(depth);
        }
        Node node = switch (token) {
            case START_OBJECT -> readMapping(path, depth);
            case START_ARRAY -> readSequence(path, depth);
            case VALUE_NULL -> new Node.Scalar(here(), "", Node.Kind.NULL);
            case VALUE_STRING, VALUE_EMBEDDED_OBJECT -> new Node.Scalar(here(), parser.getString(), Node.Kind.TEXT);
            default -> new Node.Scalar(here(), parser.getString(), Node.Kind.LITERAL);
        };
        anchor.ifPresent(name -> anchors.put(name, node));
        return node;
    }

    private Node readSequence(String path, int depth) {
        Origin origin = here();
        List<Node> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(readValue(KeyPath.join(path, Integer.toString(items.size())), depth + 1));
        }
        return new Node.Sequence(origin, items);
    }

    private Node readMapping(String path, int depth) {
        Origin origin = here();
        Map<String, Node> entries = new LinkedHashMap<>();
        while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
            String key = parser.currentName();
            Origin keyOrigin = here();
            String keyPath = KeyPath.join(path, key);
            latestPath = keyPath;
            parser.nextToken();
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
        Node node = anchors.get(parser.getString());
        if (node == null) {
            throw Problems.fatal(here(), path, "*" + parser.getString() + " has no finished anchor before it");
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
        if (depth > MAX_DEPTH) {
            throw Problems.fatal(here(), "", "the nesting is deeper than the limit of " + MAX_DEPTH + " levels");
        }
    }

    private Origin here() {
        return new Origin(source, hasLines ? parser.currentTokenLocation().getLineNr() : 0);
    }
}

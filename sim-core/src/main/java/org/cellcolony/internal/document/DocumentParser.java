package org.cellcolony.internal.document;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Turns YAML or JSON text into nodes, with aliases and merge keys resolved. */
public final class DocumentParser {
    public static final int MAX_DEPTH = 64;

    /** In these, {@code [0,0, 400,400]} is four numbers, and has no decimal comma. */
    public static final Set<String> GROUPED_LISTS = Set.of("rectangle");

    private static final Pattern JSON_START = Pattern.compile("\\s*+(/[/*]|\\{\\s*+(\"|/[/*]))");

    private DocumentParser() {}

    /** Parses JSON if the source's name or the first characters say so, and else YAML. */
    public static Node parse(String text, String source) {
        return parse(text, source, Set.of());
    }

    /** Also takes the keys whose lists people group in pairs, so that {@code [0,0, 9,9]} is plainly four numbers. */
    public static Node parse(String text, String source, Set<String> groupedKeys) {
        String clean = InputFiles.normalize(text);
        String name = source.toLowerCase(Locale.ROOT);
        boolean isJson = name.endsWith(".json")
                || (!name.endsWith(".yaml")
                        && !name.endsWith(".yml")
                        && JSON_START.matcher(clean).lookingAt());
        return parse(clean, source, isJson, true, groupedKeys);
    }

    /** Parses JSON, whatever the source is called. */
    public static Node parseJson(byte[] bytes, String source) {
        return parse(InputFiles.decode(bytes, source), source, true, true, Set.of());
    }

    /** Parses a value typed on a command line: plain text, unless it starts with a bracket or a quote. */
    public static Node parseValue(String text, String source) {
        String value = text.strip();
        if (!value.isEmpty() && "{[\"'".indexOf(value.charAt(0)) >= 0) {
            return parse(value, source, false, false, Set.of());
        }
        return new Node.Scalar(new Origin(source, 0), value, value.isEmpty() ? Node.Kind.NULL : Node.Kind.LITERAL);
    }

    private static Node parse(String text, String source, boolean isJson, boolean hasLines, Set<String> groupedKeys) {
        TreeReader reader = new TreeReader(Tokens.of(text, isJson), source, hasLines, groupedKeys);
        try {
            return reader.readDocument();
        } catch (Tokens.Malformed e) {
            throw new SyntaxErrors(text, source, isJson).explain(e, reader.latestPath());
        }
    }
}

package org.cellcolony.internal.document;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a map that is drawn below {@code rows:} with no {@code |}. YAML drops its lines that start with # and joins the
 * rest, which may leave a valid map of one row. Only the text still shows that.
 */
public final class UnbarredRows {
    public static final String HINT =
            "in YAML, write 'rows: |' above the lines, or those that start with # are comments";

    private static final Pattern KEY = Pattern.compile("( *+)[\"']?(?:map\\.)?rows[\"']?\\s*+:(\\s.*|)");

    /** A block, a quoted text, a list, an anchor, an alias or a tag. */
    private static final Pattern OTHER_VALUE =
            Pattern.compile("[|>][-+\\d]*(\\s.*)?|[\"'\\[].*|-(\\s.*)?|([&*]|!!)\\w[\\w-]*(\\s.*)?");

    private UnbarredRows() {}

    public static Node read(Path file) {
        return parse(InputFiles.readText(file), file.toString());
    }

    /** Parses the text of a scenario or a plan. */
    public static Node parse(String text, String source) {
        Node document;
        try {
            document = DocumentParser.parse(text, source, DocumentParser.GROUPED_LISTS);
        } catch (InvalidInputException syntaxError) {
            // A comment between two rows is a syntax error, and so is a row that starts with @.
            List<String> lines = text.lines().toList();
            for (int index = 0; index < lines.size(); index++) {
                check(lines, index, source);
            }
            throw syntaxError;
        }
        checkKeys(document, text, source);
        if (document instanceof Node.Mapping root) {
            checkKeys(root.entries().get("set"), text, source);
        }
        return document;
    }

    private static void checkKeys(@Nullable Node keys, String text, String source) {
        if (keys instanceof Node.Mapping mapping) {
            Node rows = mapping.entries().get("map") instanceof Node.Mapping map
                    ? map.entries().get("rows")
                    : mapping.entries().get("map.rows");
            if (rows instanceof Node.Scalar) {
                check(text.lines().toList(), rows.origin().line() - 1, source);
            }
        }
    }

    private static void check(List<String> lines, int keyIndex, String source) {
        Matcher key = KEY.matcher(keyIndex >= 0 && keyIndex < lines.size() ? lines.get(keyIndex) : "");
        if (key.matches() && isDrawnMap(linesOfValue(lines, keyIndex, key))) {
            throw Problems.fatal(
                    new Origin(source, keyIndex + 1), "map.rows", "the lines below are not read as rows; " + HINT);
        }
    }

    /** The rest of the key's line, and the lines that are indented below it. */
    private static List<String> linesOfValue(List<String> lines, int keyIndex, Matcher key) {
        Stream<String> below = lines.subList(keyIndex + 1, lines.size()).stream()
                .takeWhile(line ->
                        line.isBlank() || line.length() - line.stripLeading().length() > key.end(1));
        return Stream.concat(Stream.of(key.group(2)), below)
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    /** One row beside real comments is a map of one row. */
    private static boolean isDrawnMap(List<String> lines) {
        List<String> values = new ArrayList<>(lines);
        values.removeIf(line -> line.startsWith("#"));
        if (values.isEmpty() || OTHER_VALUE.matcher(values.get(0)).matches()) {
            return false;
        }
        int width = values.get(0).length();
        return values.size() > 1
                || lines.stream()
                        .anyMatch(line -> line.startsWith("#") && (line.length() == width || line.matches("#\\S+")));
    }
}

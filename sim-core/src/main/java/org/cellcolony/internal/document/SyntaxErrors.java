package org.cellcolony.internal.document;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cellcolony.error.InvalidInputException;

/** Puts a parser's complaint into words that say what to change. */
record SyntaxErrors(String text, String source, boolean isJson) {
    private static final Pattern DECIMAL_COMMA = Pattern.compile(":\\s*(-?\\d+,\\d+)|(?<![\\d.])(-?\\d{1,9},0\\d+)");
    private static final Pattern TAB_INDENT = Pattern.compile("^[ -]*\\t[\\s{-]*([^\\s:]*)");

    /** The YAML parser blames the indentation for every such character, as for the {@code @} of a legend. */
    private static final Pattern RESERVED_START =
            Pattern.compile("found character ('.') that cannot start any token.*");

    private static final String RESERVED_START_ADVICE = "a key or value that starts with $1 needs quotes";

    /** Takes the path of the last key before the error. */
    InvalidInputException explain(Tokens.Malformed error, String path) {
        Origin origin = new Origin(source, error.line);
        String lineText =
                text.lines().skip(Math.max(0, error.line - 1)).findFirst().orElse("");
        String complaint = String.valueOf(error.getMessage());
        if (lineText.startsWith("```")) {
            return Problems.fatal(origin, "", "``` marks code in Markdown; delete the lines that start with it");
        }
        Matcher tab = TAB_INDENT.matcher(lineText);
        if (!isJson && complaint.contains("TAB") && tab.find()) {
            return Problems.fatal(origin, tab.group(1), "the line is indented with a tab; YAML allows only spaces");
        }
        Optional<InvalidInputException> odd = new OddCharacterSearch(text, isJson, error.line).blame(source);
        if (odd.isPresent()) {
            return odd.get();
        }
        Matcher comma = DECIMAL_COMMA.matcher(lineText);
        if (isJson && !error.isCutOff && comma.find()) {
            String number = comma.group(comma.group(1) == null ? 2 : 1);
            return Problems.fatal(origin, path, Words.quote(number) + " is not a number; " + Value.COMMA_HINT);
        }
        return Problems.fatal(
                origin,
                path,
                error.isCutOff
                        ? "the text ends too early; it is cut off, or a bracket or quote is not closed"
                        : "syntax error: " + RESERVED_START.matcher(complaint).replaceFirst(RESERVED_START_ADVICE));
    }
}
